def lead():  # says: PYTHON=pypy3
    return lead()


print(lead())

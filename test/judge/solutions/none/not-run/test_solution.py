# says: no function that we know
from solution import predictTheWinner

def test_small():
    assert not predictTheWinner([1, 5, 2])

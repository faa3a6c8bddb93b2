def optimalStrategyOfGame(n, arr):
    lead = arr
    for span in range(1, n):
        lead = [max(a - d, b - c) for a, b, c, d in zip(arr, arr[span:], lead, lead[1:])]
    return (sum(arr) + lead[0]) // 2

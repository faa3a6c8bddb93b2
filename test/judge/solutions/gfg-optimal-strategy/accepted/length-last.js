function maximumAmount(arr, n) {
  const lead = [...arr];
  for (let span = 1; span < n; span++)
    for (let i = 0; i + span < n; i++) lead[i] = Math.max(arr[i] - lead[i + 1], arr[i + span] - lead[i]);
  return (arr.reduce((a, b) => a + b) + lead[0]) / 2;
}

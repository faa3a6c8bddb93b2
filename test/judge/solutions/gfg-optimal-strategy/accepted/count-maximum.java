class solve {
    static long countMaximum(int n, int arr[]) {
        long[] gap = Arrays.stream(arr).asLongStream().toArray();
        for (int width = 1; width < n; width++)
            for (int i = 0; i + width < n; i++) gap[i] = Math.max(arr[i] - gap[i + 1], arr[i + width] - gap[i]);
        return (Arrays.stream(arr).asLongStream().sum() + gap[0]) / 2;
    }
}

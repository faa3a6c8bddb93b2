long long row[3000], gap[3000];
main(n) {
    scanf("%d", &n);
    for (int i = 0; i < n; i++) scanf("%lld", row + i), gap[i] = row[i];
    for (int width = 1; width < n; width++)
        for (int i = 0; i + width < n; i++) {
            long long left = row[i] - gap[i + 1], right = row[i + width] - gap[i];
            gap[i] = left > right ? left : right;
        }
    printf("%lld\n", gap[0]);
}

fn maximumAmount(arr: &mut [i64], n: usize) -> i64 {
    let mut lead = arr.to_vec();
    for span in 1..n {
        for i in 0..n - span {
            lead[i] = (arr[i] - lead[i + 1]).max(arr[i + span] - lead[i]);
        }
    }
    (arr.iter().sum::<i64>() + lead[0]) / 2
}

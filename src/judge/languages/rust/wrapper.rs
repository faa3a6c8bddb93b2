// Serves a solution's function, which the generated wrapper_call passes to `serve`.
pub struct Solution;

mod solution;

fn main() {
    solution::wrapper_call()
}

mod wrapper {
    use std::fmt::Debug;
    use std::fs::File;
    use std::io::{BufRead, BufReader, Write};
    use std::os::unix::io::FromRawFd;
    use std::str::FromStr;

    /// A type in which a function may take its row.
    pub trait Row {
        type Value: FromStr;
        fn from(values: Vec<Self::Value>) -> Self;
    }

    macro_rules! row {
        ($form:ty, $made:expr) => {
            impl<T: FromStr> Row for $form {
                type Value = T;
                fn from(values: Vec<T>) -> Self {
                    $made(values)
                }
            }
        };
    }
    row!(Vec<T>, |values| values);
    row!(&'static Vec<T>, |values| Box::leak(Box::new(values)));
    row!(&'static mut Vec<T>, |values| Box::leak(Box::new(values)));
    row!(&'static [T], Vec::leak);
    row!(&'static mut [T], Vec::leak);

    pub fn serve<R: Row, Answer: Debug>(function: impl Fn(R, usize) -> Answer) {
        let channel = unsafe { File::from_raw_fd(3) };
        let say = |line: String| (&channel).write_all(format!("{line}\n").as_bytes()).unwrap();
        if "-1".parse::<R::Value>().is_err() {
            return say("unfit".into());
        }
        say(format!("ready {}", 8 * std::mem::size_of::<R::Value>()));
        for line in BufReader::new(&channel).lines() {
            let values: Vec<_> = line.unwrap().split(' ').skip(1).flat_map(str::parse).collect();
            let length = values.len();
            let answer = function(R::from(values), length);
            std::io::stdout().flush().ok();
            say(format!("{answer:?}"));
        }
    }
}

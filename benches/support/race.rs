//! Runs contenders under criterion, and keeps their times so that one run can print its ratios.

use std::time::{Duration, Instant};

use criterion::{Criterion, SamplingMode, Throughput};

pub struct Race {
    criterion: Criterion,
    ratios: Vec<String>,
}

/// A contender's time for one item of work in its fastest pass, which other programs disturbed
/// least. `None` if a filter left it out.
#[derive(Clone, Copy)]
pub struct Lap {
    name: &'static str,
    nanoseconds: Option<f64>,
}

impl Race {
    pub fn new(samples: usize) -> Self {
        let criterion = Criterion::default()
            .sample_size(samples)
            .warm_up_time(Duration::from_secs(1))
            .configure_from_args();
        let ratios = Vec::new();
        Self { criterion, ratios }
    }

    /// Times `run`, which does `items` of work on what `set_up` made. Making and dropping that are
    /// not timed. The name is `group/contender`.
    #[expect(clippy::cast_precision_loss, reason = "the counts are far below 2^52")]
    pub fn time<T>(
        &mut self,
        name: &'static str,
        items: usize,
        set_up: impl Fn() -> T,
        run: impl Fn(&mut T),
    ) -> Lap {
        let (group, contender) = name.split_once('/').unwrap();
        let mut group = self.criterion.benchmark_group(group);
        group.sampling_mode(SamplingMode::Flat);
        group.throughput(Throughput::Elements(items as u64));

        let mut fastest: Option<Duration> = None;
        let mut once = || {
            let mut input = set_up();
            let start = Instant::now();
            run(&mut input);
            let time = start.elapsed();
            fastest = Some(fastest.map_or(time, |best| best.min(time)));
            time
        };
        group.bench_function(contender, |bencher| {
            bencher.iter_custom(|iterations| (0..iterations).map(|_| once()).sum());
        });
        let nanoseconds = fastest.map(|time| time.as_secs_f64() * 1e9 / items as f64);
        Lap { name, nanoseconds }
    }

    /// Notes how many times as long `lap` takes as `base`, item for item.
    pub fn compare(&mut self, lap: Lap, base: Lap) {
        if let (Some(time), Some(base_time)) = (lap.nanoseconds, base.nanoseconds) {
            let (name, base, ratio) = (lap.name, base.name, time / base_time);
            self.ratios.push(format!(
                "{name:18}{time:10.2} ns = {ratio:7.2} x {base} ({base_time:.2} ns)"
            ));
        }
    }

    pub fn finish(self) {
        self.criterion.final_summary();
        for ratio in self.ratios {
            println!("{ratio}");
        }
    }
}

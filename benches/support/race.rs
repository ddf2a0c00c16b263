//! Runs contenders under criterion, and keeps their times so that one run can print its ratios.

use std::time::{Duration, Instant};

use criterion::{Criterion, SamplingMode, Throughput};

pub struct Race {
    criterion: Criterion,
    samples: usize,
    ratios: Vec<String>,
}

/// How long a contender took for one item of work.
#[derive(Clone, Copy)]
pub struct Lap {
    name: &'static str,
    /// `None` if a filter left the contender out.
    nanoseconds: Option<Nanoseconds>,
}

#[derive(Clone, Copy)]
struct Nanoseconds {
    /// In the fastest pass, which other programs disturbed least.
    fastest: f64,
    /// The mean of criterion's samples, which is the middle one of the three times that it prints.
    mean: f64,
}

impl Race {
    pub fn new(samples: usize) -> Self {
        let criterion = Criterion::default()
            .warm_up_time(Duration::from_secs(1))
            .configure_from_args();
        Self {
            criterion,
            samples,
            ratios: Vec::new(),
        }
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
        group.sample_size(self.samples);
        group.throughput(Throughput::Elements(items as u64));

        let mut fastest = f64::INFINITY;
        let mut pass = || {
            let mut input = set_up();
            let start = Instant::now();
            run(&mut input);
            let time = start.elapsed();
            fastest = fastest.min(time.as_secs_f64());
            time
        };
        let mut batch_means = Vec::new();
        group.bench_function(contender, |bencher| {
            bencher.iter_custom(|passes| {
                let total: Duration = (0..passes).map(|_| pass()).sum();
                batch_means.push(total.as_secs_f64() / passes as f64);
                total
            });
        });

        // The last batches are criterion's samples. Any before them were its warm-up.
        let samples = batch_means.rchunks(self.samples).next();
        let per_item = |seconds: f64| seconds * 1e9 / items as f64;
        let nanoseconds = samples.map(|samples| Nanoseconds {
            fastest: per_item(fastest),
            mean: per_item(samples.iter().sum::<f64>() / samples.len() as f64),
        });
        Lap { name, nanoseconds }
    }

    /// Notes how many times as long `lap` takes as `base`, item for item.
    pub fn compare(&mut self, lap: Lap, base: Lap) {
        let (Some(time), Some(base_time)) = (lap.nanoseconds, base.nanoseconds) else {
            return;
        };
        let ratio = |time: f64, base: f64| format!("{time:.2} / {base:.2} = {:6.2}", time / base);
        self.ratios.push(row([
            lap.name,
            base.name,
            &ratio(time.fastest, base_time.fastest),
            &ratio(time.mean, base_time.mean),
        ]));
    }

    pub fn finish(self) {
        self.criterion.final_summary();
        let heading = row([
            "this",
            "against",
            "fastest pass, ns",
            "criterion's mean, ns",
        ]);
        if !self.ratios.is_empty() {
            println!("{heading}\n{}", self.ratios.join("\n"));
        }
    }
}

fn row([name, base, fastest, mean]: [&str; 4]) -> String {
    format!("{name:23}{base:20}{fastest:>33}{mean:>34}")
}

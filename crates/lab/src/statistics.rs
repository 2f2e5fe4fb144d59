//! Means, their intervals, and telling a change from noise.

use serde::Serialize;
use statrs::distribution::{ChiSquared, ContinuousCDF, StudentsT};

/// The chance of being wrong that every interval and verdict here runs.
const RISK: f64 = 0.05;

/// A mean over seeds, and an interval that holds the long-run mean 95 times in 100.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Estimate {
    /// As measured.
    pub mean: f64,
    /// The lower bound.
    pub low: f64,
    /// The upper bound.
    pub high: f64,
}

/// A metric as it stood after so many days.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct DailyEstimate {
    /// Since the run began.
    pub day: f64,
    /// Over the seeds.
    #[serde(flatten)]
    pub estimate: Estimate,
}

/// Two or more measurements of one thing.
#[derive(Clone, Copy, Debug)]
pub struct Sample {
    pub mean: f64,
    pub variance: f64,
    count: f64,
}

impl Sample {
    pub fn of(values: impl IntoIterator<Item = f64>) -> Self {
        let values = Vec::from_iter(values);
        // From the first, so that values which are all alike have exactly that mean and no variance.
        let (count, first) = (values.len() as f64, values[0]);
        let mean = first + values.iter().map(|value| value - first).sum::<f64>() / count;
        let squares = values.iter().map(|value| (value - mean) * (value - mean));
        Self { mean, variance: squares.sum::<f64>() / (count - 1.0), count }
    }

    pub fn estimate(self) -> Estimate {
        let reach = student(self.count - 1.0).inverse_cdf(1.0 - RISK / 2.0) * self.variance_of_mean().sqrt();
        Estimate { mean: self.mean, low: self.mean - reach, high: self.mean + reach }
    }

    /// For a count that is under 1 on average. Student's interval is then too narrow, and has no width if nothing
    /// happened, so it is widened to the exact one for events that come at random.
    pub fn estimate_of_rare(self) -> Estimate {
        let (usual, total) = (self.estimate(), (self.mean * self.count).round());
        let bound = |events: f64, share: f64| {
            ChiSquared::new(2.0 * events).map_or(0.0, |spread| spread.inverse_cdf(share) / 2.0 / self.count)
        };
        Estimate {
            low: usual.low.clamp(0.0, bound(total, RISK / 2.0)),
            high: usual.high.max(bound(total + 1.0, 1.0 - RISK / 2.0)),
            ..usual
        }
    }

    /// The chance of a mean this far from 0 by luck alone.
    pub fn luck(self) -> f64 {
        both_tails(self.mean, self.variance_of_mean(), self.count - 1.0)
    }

    /// The chance of two means this far apart by luck alone, by Welch's test.
    pub fn luck_against(self, other: Self) -> f64 {
        let (one, two) = (self.variance_of_mean(), other.variance_of_mean());
        let freedom =
            (one + two) * (one + two) / (one * one / (self.count - 1.0) + two * two / (other.count - 1.0));
        both_tails(self.mean - other.mean, one + two, freedom)
    }

    fn variance_of_mean(self) -> f64 {
        self.variance / self.count
    }
}

/// Which of many results are beyond noise, by Holm's method. Judged one by one, one in twenty would pass by luck.
pub fn beyond_noise(lucks: &[f64]) -> Vec<bool> {
    // What did not differ at all could not have passed by luck, so it does not count against the rest.
    let mut order = Vec::from_iter((0..lucks.len()).filter(|at| lucks[*at] < 1.0));
    order.sort_by(|a, b| lucks[*a].total_cmp(&lucks[*b]));
    let passing =
        order.iter().enumerate().take_while(|(rank, at)| lucks[**at] * (order.len() - rank) as f64 <= RISK);
    let mut verdicts = vec![false; lucks.len()];
    passing.for_each(|(_, at)| verdicts[*at] = true);
    verdicts
}

fn both_tails(difference: f64, variance: f64, freedom: f64) -> f64 {
    if variance == 0.0 {
        return f64::from(difference == 0.0);
    }
    2.0 * student(freedom).sf(difference.abs() / variance.sqrt())
}

fn student(freedom: f64) -> StudentsT {
    StudentsT::new(0.0, 1.0, freedom.max(1.0)).expect("it has a degree of freedom")
}

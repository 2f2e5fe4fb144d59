//! Exact fractions.

use std::cmp::Ordering;
use std::fmt;

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use crate::error::{Error, ErrorKind, Result};

/// An exact fraction, as every total is: `7/2` is 3.5, and `1/3*3` is 1.
///
/// It prints as a decimal where one is exact and as `7/3` otherwise. It serializes as a plain number.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "schemars", derive(schemars::JsonSchema), schemars(inline, with = "f64"))]
pub struct Number {
    numerator: i64,
    /// Positive, and sharing no factor with the numerator.
    denominator: i64,
}

impl Number {
    pub(crate) const ZERO: Self = Self { numerator: 0, denominator: 1 };

    /// The value as a float.
    #[inline]
    pub fn to_f64(self) -> f64 {
        self.numerator as f64 / self.denominator as f64
    }

    /// The value, if it is whole.
    #[inline]
    pub fn to_i64(self) -> Option<i64> {
        (self.denominator == 1).then_some(self.numerator)
    }

    /// The numerator in lowest terms, which carries the sign.
    pub fn numerator(self) -> i64 {
        self.numerator
    }

    /// The denominator in lowest terms.
    pub fn denominator(self) -> i64 {
        self.denominator
    }

    /// The greatest whole number that is not above this one.
    pub fn floor(self) -> i64 {
        self.numerator.div_euclid(self.denominator)
    }

    /// The least whole number that is not below this one.
    pub fn ceil(self) -> i64 {
        self.floor() + i64::from(self.denominator != 1)
    }

    /// The nearest whole number. Halves go up: 2.5 to 3, and -2.5 to -2.
    pub fn round(self) -> i64 {
        let rest = self.numerator.rem_euclid(self.denominator);
        self.floor() + i64::from(rest >= self.denominator - rest)
    }

    pub(crate) fn fraction(numerator: i128, denominator: i128) -> Result<Self> {
        if denominator == 0 {
            return Err(division_by_zero());
        }
        let common = gcd(numerator, denominator) * denominator.signum();
        match (i64::try_from(numerator / common), i64::try_from(denominator / common)) {
            (Ok(numerator), Ok(denominator)) => Ok(Self { numerator, denominator }),
            _ => Err(overflow()),
        }
    }

    /// Reads digits with at most one decimal point. `None` if the text is anything else.
    pub(crate) fn decimal(text: &str) -> Option<Result<Self>> {
        let (whole, decimals) = text.split_once('.').unwrap_or((text, ""));
        if !text.ends_with(|c: char| c.is_ascii_digit())
            || !whole.bytes().chain(decimals.bytes()).all(|byte| byte.is_ascii_digit())
        {
            return None;
        }
        let decimals = decimals.trim_end_matches('0');
        let numerator = (whole.bytes().chain(decimals.bytes()))
            .try_fold(0_i128, |sum, digit| sum.checked_mul(10)?.checked_add(i128::from(digit - b'0')));
        let denominator = u32::try_from(decimals.len()).ok().and_then(|places| 10_i128.checked_pow(places));
        Some(numerator.zip(denominator).ok_or_else(overflow).and_then(|(n, d)| Self::fraction(n, d)))
    }

    /// Reads a decimal with an optional sign, as a table's row may be.
    pub(crate) fn signed(text: &str) -> Option<Self> {
        let text = text.trim();
        match text.strip_prefix(['-', '−', '–']) {
            Some(digits) => Self::decimal(digits)?.and_then(Self::negated).ok(),
            None => Self::decimal(text.strip_prefix('+').unwrap_or(text))?.ok(),
        }
    }

    #[inline]
    pub(crate) fn plus(self, other: Self) -> Result<Self> {
        if let (Some(a), Some(b)) = (self.to_i64(), other.to_i64()) {
            return a.checked_add(b).map(Self::from).ok_or_else(overflow);
        }
        let ((a, b), (c, d)) = (self.wide(), other.wide());
        Self::fraction(a * d + c * b, b * d)
    }

    #[inline]
    pub(crate) fn minus(self, other: Self) -> Result<Self> {
        if let (Some(a), Some(b)) = (self.to_i64(), other.to_i64()) {
            return a.checked_sub(b).map(Self::from).ok_or_else(overflow);
        }
        let ((a, b), (c, d)) = (self.wide(), other.wide());
        Self::fraction(a * d - c * b, b * d)
    }

    #[inline]
    pub(crate) fn times(self, other: Self) -> Result<Self> {
        if let (Some(a), Some(b)) = (self.to_i64(), other.to_i64()) {
            return a.checked_mul(b).map(Self::from).ok_or_else(overflow);
        }
        let ((a, b), (c, d)) = (self.wide(), other.wide());
        Self::fraction(a * c, b * d)
    }

    pub(crate) fn over(self, other: Self) -> Result<Self> {
        let ((a, b), (c, d)) = (self.wide(), other.wide());
        Self::fraction(a * d, b * c)
    }

    /// The difference as a float, rounded only after subtracting, so that huge neighbours stay apart.
    pub(crate) fn above(self, other: Self) -> f64 {
        let ((a, b), (c, d)) = (self.wide(), other.wide());
        (a * d - c * b) as f64 / (b * d) as f64
    }

    pub(crate) fn negated(self) -> Result<Self> {
        Ok(Self { numerator: self.numerator.checked_neg().ok_or_else(overflow)?, ..self })
    }

    fn wide(self) -> (i128, i128) {
        (self.numerator.into(), self.denominator.into())
    }

    /// The first convergent of the float's continued fraction that gives the float back,
    /// so that a third is a third again after a trip through JSON.
    fn from_f64(float: f64) -> Option<Self> {
        const SCALE: i128 = 1 << 62;
        if float.is_nan() || float.abs() >= i64::MAX as f64 {
            return None;
        }
        let (mut top, mut bottom) = ((float * SCALE as f64) as i128, SCALE);
        let (mut before, mut last) = ((0, 1), (1, 0));
        loop {
            let whole = top.div_euclid(bottom);
            (top, bottom) = (bottom, top.rem_euclid(bottom));
            (before, last) = (last, (whole * last.0 + before.0, whole * last.1 + before.1));
            let number = Self::fraction(last.0, last.1).ok()?;
            if bottom == 0 || number.to_f64() == float {
                return Some(number);
            }
        }
    }
}

pub(crate) fn gcd(mut a: i128, mut b: i128) -> i128 {
    while b != 0 {
        (a, b) = (b, a % b);
    }
    a.abs()
}

/// The least number that makes each of these whole when it is multiplied by it, if that fits 64 bits.
pub(crate) fn common_denominator(numbers: impl IntoIterator<Item = Number>) -> Option<i64> {
    numbers.into_iter().try_fold(1_i64, |common, number| match number.denominator {
        1 => Some(common),
        next => common.checked_mul(next / gcd(common.into(), next.into()) as i64),
    })
}

#[cold]
pub(crate) fn overflow() -> Error {
    Error::too_large("a number here does not fit in 64 bits", i64::MAX.unsigned_abs())
}

#[cold]
pub(crate) fn division_by_zero() -> Error {
    Error::new(ErrorKind::BadValue, "this divides by zero")
}

impl From<i64> for Number {
    #[inline]
    fn from(numerator: i64) -> Self {
        Self { numerator, denominator: 1 }
    }
}

impl From<Number> for f64 {
    fn from(number: Number) -> Self {
        number.to_f64()
    }
}

impl Ord for Number {
    #[inline]
    fn cmp(&self, other: &Self) -> Ordering {
        let ((a, b), (c, d)) = (self.wide(), other.wide());
        (a * d).cmp(&(c * b))
    }
}

impl PartialOrd for Number {
    #[inline]
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl fmt::Display for Number {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (numerator, denominator) = self.wide();
        let mut other_factors = denominator >> denominator.trailing_zeros();
        while other_factors % 5 == 0 {
            other_factors /= 5;
        }
        let mut digits = (numerator.abs() / denominator).to_string();
        let mut rest = numerator.abs() % denominator;
        if other_factors != 1 {
            digits = format!("{}/{denominator}", numerator.abs());
        } else if rest != 0 {
            digits.push('.');
            while rest != 0 {
                digits.push(char::from(b'0' + (rest * 10 / denominator) as u8));
                rest = rest * 10 % denominator;
            }
        }
        f.pad_integral(numerator >= 0, "", &digits)
    }
}

impl Serialize for Number {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match self.to_i64() {
            Some(whole) => serializer.serialize_i64(whole),
            None => serializer.serialize_f64(self.to_f64()),
        }
    }
}

impl<'de> Deserialize<'de> for Number {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        #[derive(Deserialize)]
        #[serde(untagged, expecting = "expected a number")]
        enum Plain {
            Whole(i64),
            Float(f64),
        }
        match Plain::deserialize(deserializer)? {
            Plain::Whole(whole) => Ok(whole.into()),
            Plain::Float(float) => Self::from_f64(float).ok_or_else(|| de::Error::custom(overflow())),
        }
    }
}

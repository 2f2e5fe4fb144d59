//! The five encodings that are read. `encoding_rs` would bring its tables for all the others into WebAssembly.

/// What Windows-1252 has from 0x80 to 0x9f. Its other bytes are their own code points.
const WINDOWS_EXTRAS: [char; 32] = [
    '€', '\u{81}', '‚', 'ƒ', '„', '…', '†', '‡', 'ˆ', '‰', 'Š', '‹', 'Œ', '\u{8d}', 'Ž', '\u{8f}', '\u{90}',
    '‘', '’', '“', '”', '•', '–', '—', '˜', '™', 'š', '›', 'œ', '\u{9d}', 'ž', 'Ÿ',
];

/// What Mac Roman has from 0x80 up. Excel writes it for "CSV (Macintosh)".
const MAC_EXTRAS: &str = "ÄÅÇÉÑÖÜáàâäãåçéèêëíìîïñóòôöõúùûü†°¢£§•¶ß®©™´¨≠ÆØ∞±≤≥¥µ∂∑∏π∫ªºΩæø\
    ¿¡¬√ƒ≈∆«»…\u{a0}ÀÃÕŒœ–—“”‘’÷◊ÿŸ⁄€‹›ﬁﬂ‡·‚„‰ÂÊÁËÈÍÎÏÌÓÔ\u{f8ff}ÒÚÛÙıˆ˜¯˘˙˚¸˝˛ˇ";

#[derive(Clone, Copy)]
pub enum Encoding {
    Utf8,
    Utf16Le,
    Utf16Be,
    Windows1252,
    MacRoman,
}

impl Encoding {
    /// By the byte-order mark, or else a guess.
    pub fn of(bytes: &[u8]) -> Self {
        match bytes {
            [0xef, 0xbb, 0xbf, ..] => Self::Utf8,
            [0xff, 0xfe, ..] => Self::Utf16Le,
            [0xfe, 0xff, ..] => Self::Utf16Be,
            _ => Self::guess(bytes),
        }
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::Utf8 => "UTF-8",
            Self::Utf16Le => "UTF-16LE",
            Self::Utf16Be => "UTF-16BE",
            Self::Windows1252 => "windows-1252",
            Self::MacRoman => "Mac Roman",
        }
    }

    /// The text, and whether any of it had to be replaced by U+FFFD.
    pub fn decode(self, bytes: &[u8]) -> (String, bool) {
        let windows = |byte: u8| match byte {
            0x80..=0x9f => WINDOWS_EXTRAS[usize::from(byte - 0x80)],
            _ => char::from(byte),
        };
        match self {
            Self::Utf8 => (String::from_utf8_lossy(bytes).into_owned(), str::from_utf8(bytes).is_err()),
            Self::Utf16Le => utf16(bytes, u16::from_le_bytes),
            Self::Utf16Be => utf16(bytes, u16::from_be_bytes),
            Self::Windows1252 => (bytes.iter().copied().map(windows).collect(), false),
            Self::MacRoman => {
                let all = Vec::from_iter(('\0'..='\x7f').chain(MAC_EXTRAS.chars()));
                (bytes.iter().map(|byte| all[usize::from(*byte)]).collect(), false)
            }
        }
    }

    /// Whether `text`, which was decoded by this, must have been written in some other old encoding.
    pub fn garbles(self, text: &str) -> bool {
        if !matches!(self, Self::Windows1252 | Self::MacRoman) {
            return false;
        }
        // Other scripts come out as whole words of accents, and other Latin code pages as signs within words.
        let is_a_word = |run: &&str| run.chars().count() > 3 && run.chars().any(char::is_alphabetic);
        let runs = text.split(|c: char| c.is_ascii() || c.is_whitespace());
        let in_words: usize = runs.clone().filter(is_a_word).map(|run| run.chars().count()).sum();
        let all = runs.flat_map(str::chars).count();
        in_words * 2 > all || oddities(text) * 3 > all
    }

    fn guess(bytes: &[u8]) -> Self {
        // Only UTF-16 has zero bytes: the high halves of its digits, spaces and Latin letters.
        let zeros = |from: usize| bytes.iter().skip(from).step_by(2).filter(|&&byte| byte == 0).count();
        let (even, odd) = (zeros(0), zeros(1));
        if (even + odd) * 16 > bytes.len() {
            return if odd >= even { Self::Utf16Le } else { Self::Utf16Be };
        }
        // Reading damaged UTF-8 as Windows-1252 would garble every accent in it without a word.
        let (mut good, mut bad) = (0, 0);
        for chunk in bytes.utf8_chunks() {
            good += chunk.valid().chars().filter(|c| !c.is_ascii()).count();
            bad += chunk.invalid().len();
        }
        if good >= bad {
            return Self::Utf8;
        }
        // Letters alone cannot tell "Ström" from "Dušan", so line ends speak first.
        if bytes.windows(2).any(|pair| pair == b"\r\n") {
            return Self::Windows1252;
        }
        let [windows, mac] = [Self::Windows1252, Self::MacRoman].map(|it| oddities(&it.decode(bytes).0));
        if mac < windows || (mac == windows && bytes.contains(&b'\r')) {
            Self::MacRoman
        } else {
            Self::Windows1252
        }
    }
}

/// How many characters stand where no writer would put them. Any bytes decode either way, so the fewer wins.
fn oddities(text: &str) -> usize {
    let is_letter = |c: char| c.is_lowercase() || c.is_uppercase();
    let is_odd = |((before, c), after): &((char, char), char)| match c {
        _ if c.is_ascii() => false,
        '\u{80}'..='\u{9f}' | 'Ÿ' => true,
        'Ð' | 'Ñ' if !is_letter(*after) => true,
        '‚' | '„' if is_letter(*before) => true,
        '’' | '´' | '\u{ad}' | '–' | '—' | '…' | '•' | '·' | '\u{a0}' => false,
        _ if is_letter(*c) => c.is_uppercase() && before.is_lowercase(),
        _ => is_letter(*before) && is_letter(*after),
    };
    " ".chars()
        .chain(text.chars())
        .zip(text.chars())
        .zip(text.chars().skip(1).chain([' ']))
        .filter(is_odd)
        .count()
}

fn utf16(bytes: &[u8], unit: fn([u8; 2]) -> u16) -> (String, bool) {
    const UNPAIRED: u16 = 0xdc00;
    let (pairs, odd) = bytes.as_chunks();
    let mut units: Vec<u16> = pairs.iter().copied().map(unit).collect();
    // Half a unit is as much a fault as half a pair of them.
    units.extend(odd.iter().flat_map(|_| [u16::from(b' '), UNPAIRED]));
    String::from_utf16(&units).map_or_else(|_| (String::from_utf16_lossy(&units), true), |text| (text, false))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::text::{DecodeError, decode};

    #[test]
    fn every_byte_reads_as_encoding_rs_has_it() {
        let bytes = Vec::from_iter(0..=u8::MAX);
        assert_eq!(Encoding::Windows1252.decode(&bytes).0, encoding_rs::WINDOWS_1252.decode(&bytes).0);
        assert_eq!(Encoding::MacRoman.decode(&bytes).0, encoding_rs::MACINTOSH.decode(&bytes).0);
    }

    #[test]
    fn windows_and_mac_text_are_told_apart() {
        use encoding_rs::{MACINTOSH, WINDOWS_1252};
        let reads_back = |text: &str, encoding: &'static encoding_rs::Encoding, end: &str| {
            let line = format!("{text}{end}");
            let bytes = encoding.encode(&line).0;
            assert_eq!(decode(&bytes).unwrap(), format!("{text}\n"), "{}", encoding.name());
        };
        let by_letters = ["café", "the miller’s cat", "1–3", "“so”", "Müller"];
        for text in by_letters.into_iter().chain(["Bo Ström", "Größe", "el niño está", "À côté", "Zoë"])
        {
            reads_back(text, WINDOWS_1252, "\r\n");
            reads_back(text, WINDOWS_1252, "\n");
            reads_back(text, MACINTOSH, "\r");
        }
        by_letters.into_iter().for_each(|text| reads_back(text, MACINTOSH, "\n"));
        ["Miloš", "Dušan and Šárka", "Žofie"]
            .into_iter()
            .for_each(|text| reads_back(text, WINDOWS_1252, "\n"));
    }

    #[test]
    fn other_old_encodings_are_refused_and_heavy_accents_are_not() {
        use encoding_rs::{
            EUC_KR, GBK, KOI8_R, SHIFT_JIS, WINDOWS_1250, WINDOWS_1251, WINDOWS_1252, WINDOWS_1253,
            WINDOWS_1255,
        };
        let read = |text: &str, encoding: &'static encoding_rs::Encoding| {
            decode(&encoding.encode(&format!("d6,Loot\r\n1,{text}\r\n")).0)
        };
        for (text, encoding) in [
            ("Ржавый меч", WINDOWS_1251),
            ("Ржавый меч", KOI8_R),
            ("Σκουριασμένο σπαθί", WINDOWS_1253),
            ("חרב חלודה", WINDOWS_1255),
            ("Mały złoty miecz", WINDOWS_1250),
            ("錆びた剣", SHIFT_JIS),
            ("生锈的剑", GBK),
            ("녹슨 검", EUC_KR),
        ] {
            assert_eq!(
                read(text, encoding),
                Err(DecodeError::OldEncoding { line: 2 }),
                "{}",
                encoding.name()
            );
        }
        // "Müller, café" in code page 850, which Excel writes for "CSV (MS-DOS)".
        assert_eq!(decode(b"M\x81ller, caf\x82\r\n"), Err(DecodeError::OldEncoding { line: 1 }));
        for text in ["þýðing", "«\u{a0}À l’été\u{a0}»", "„Größe“", "O´Brien", "ação", "2×3 ½ °", "————"]
        {
            assert!(read(text, WINDOWS_1252).unwrap().contains(text), "{text}");
        }
    }

    #[test]
    fn utf16_cut_short_is_damaged() {
        assert_eq!(Encoding::Utf16Be.decode(b"\xd8\x3c\xdf\xb2"), ("🎲".to_owned(), false));
        for length in 1..4 {
            assert!(Encoding::Utf16Be.decode(&b"\xd8\x3c\xdf\xb2"[..length]).1);
        }
    }
}

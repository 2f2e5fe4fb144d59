//! Text files as people save them.

mod encoding;

use self::encoding::Encoding;

/// Why some bytes could not be read as text.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum DecodeError {
    /// The bytes are a ZIP archive, as workbooks and word-processor documents are.
    #[error("this is a workbook, document or ZIP archive, not text; save it as CSV or plain text")]
    Archive,
    /// The bytes hold a control character that no text file has.
    #[error("this is not a text file: line {line} holds binary data")]
    #[non_exhaustive]
    Binary {
        /// The first line that does, from 1.
        line: u32,
    },
    /// The bytes start in one encoding and then break its rules.
    #[error("line {line} is not valid {encoding}, unlike the rest of the file; save it again as UTF-8")]
    #[non_exhaustive]
    Damaged {
        /// The first line at fault, from 1.
        line: u32,
        /// The encoding that the file is otherwise in.
        encoding: &'static str,
    },
    /// The bytes are in an old encoding that is not read, such as one for Cyrillic or Japanese.
    #[error("line {line} is in an old encoding that is not read; save the file as UTF-8")]
    #[non_exhaustive]
    OldEncoding {
        /// The first line that is not ASCII, from 1.
        line: u32,
    },
    /// The bytes are UTF-32.
    #[error("this file is saved as UTF-32; save it as UTF-8")]
    Utf32,
    /// The bytes are RTF, which TextEdit and WordPad save unless told otherwise.
    #[error("this file is saved as rich text (RTF); save it as plain text")]
    RichText,
}

/// Turns a file's bytes into text, with every line ending in `\n`.
///
/// Reads UTF-8 and UTF-16 (either byte order), with or without a byte-order mark; Windows-1252; and Mac Roman.
///
/// ```
/// use fateloom_dice::text::decode;
///
/// assert_eq!(decode(b"Flu\xdf\r\n")?, "Fluß\n");
/// assert_eq!(decode(b"\xff\xfeh\0i\0")?, "hi");
/// # Ok::<(), fateloom_dice::text::DecodeError>(())
/// ```
///
/// # Errors
/// If the bytes are not text, are plainly in another encoding, or are damaged in a way that would change what they say.
pub fn decode(bytes: &[u8]) -> Result<String, DecodeError> {
    if bytes.starts_with(b"PK\x03\x04") {
        return Err(DecodeError::Archive);
    }
    if bytes.starts_with(br"{\rtf") {
        return Err(DecodeError::RichText);
    }
    if bytes.starts_with(b"\xff\xfe\0\0") || bytes.starts_with(b"\0\0\xfe\xff") {
        return Err(DecodeError::Utf32);
    }
    let encoding = Encoding::of(bytes);
    let (text, damaged) = encoding.decode(bytes);
    // Some tools add a second mark, and DOS editors end a file with Ctrl-Z.
    let text = text.trim_start_matches('\u{feff}').trim_end_matches('\u{1a}');
    let text = text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace('\r', "\n");

    let line_at = |at: usize| text[..at].matches('\n').count() as u32 + 1;
    if let Some(at) = text.find(is_binary) {
        return Err(DecodeError::Binary { line: line_at(at) });
    }
    if damaged {
        let line = line_at(text.find(char::REPLACEMENT_CHARACTER).unwrap_or(0));
        return Err(DecodeError::Damaged { line, encoding: encoding.name() });
    }
    if encoding.garbles(&text) {
        return Err(DecodeError::OldEncoding {
            line: line_at(text.find(|c: char| !c.is_ascii()).unwrap_or(0)),
        });
    }
    Ok(text)
}

/// Tabs, line and page breaks and terminal escapes are the only control characters found in text.
fn is_binary(c: char) -> bool {
    c < ' ' && !matches!(c, '\t' | '\n' | '\u{b}' | '\u{c}' | '\u{1b}')
}

//! Puts a module's functions in the order that makes the smallest download.
//!
//! gzip looks back only 32 KB, so the copies of one generic function must lie together. They come in order of size.

use std::cmp::Reverse;
use std::convert::Infallible;
use std::error::Error;

use wasm_encoder::reencode::{self, Reencode};
use wasm_encoder::{CodeSection, FunctionSection, Module};
use wasmparser::{
    CodeSectionReader, CustomSectionReader, FunctionSectionReader, KnownCustom, Name, Operator, Parser,
    Payload, TypeRef,
};

/// The index of any later function takes two bytes in each call.
const ONE_BYTE: usize = 128;

type Encoded<T = ()> = Result<T, reencode::Error>;

#[derive(Default)]
struct Function<'a> {
    name: &'a str,
    size: usize,
    calls: usize,
}

struct Arrangement {
    imported: usize,
    /// The old index of each function, in the new order.
    order: Vec<usize>,
    /// The reverse.
    indices: Vec<u32>,
}

/// It needs the names of the functions, and drops them, as they would add a sixth.
pub fn arranged(wasm: &[u8]) -> Result<Vec<u8>, Box<dyn Error>> {
    let (imported, functions) = survey(wasm)?;
    let mut order = Vec::from_iter(0..functions.len());
    order[imported..].sort_by_key(|old| Reverse(functions[*old].calls));
    order[ONE_BYTE.clamp(imported, functions.len())..]
        .sort_by_key(|old| (functions[*old].name, functions[*old].size));

    let mut indices = vec![0; order.len()];
    order.iter().zip(0..).for_each(|(old, new)| indices[*old] = new);
    let mut module = Module::new();
    Arrangement { imported, order, indices }.parse_core_module(&mut module, Parser::new(0), wasm)?;
    Ok(module.finish())
}

/// How many functions are imported, and what is known of each function. Those come first.
fn survey(wasm: &[u8]) -> wasmparser::Result<(usize, Vec<Function<'_>>)> {
    let (mut imported, mut functions, mut next) = (0, Vec::new(), 0);
    for payload in Parser::new(0).parse_all(wasm) {
        match payload? {
            Payload::ImportSection(imports) => {
                imported =
                    imports.into_imports().flatten().filter(|it| matches!(it.ty, TypeRef::Func(_))).count();
            }
            Payload::CodeSectionStart { count, .. } => {
                functions.resize_with(imported + count as usize, Function::default);
                next = imported;
            }
            Payload::CodeSectionEntry(body) => {
                functions[next].size = body.as_bytes().len();
                next += 1;
                for operator in body.get_operators_reader()? {
                    if let Operator::Call { function_index } = operator? {
                        functions[function_index as usize].calls += 1;
                    }
                }
            }
            Payload::CustomSection(section) => name(&mut functions, &section)?,
            _ => {}
        }
    }
    Ok((imported, functions))
}

fn name<'a>(functions: &mut [Function<'a>], section: &CustomSectionReader<'a>) -> wasmparser::Result<()> {
    let KnownCustom::Name(tables) = section.as_known() else { return Ok(()) };
    for table in tables {
        let Name::Function(names) = table? else { continue };
        for naming in names {
            let wasmparser::Naming { index, name } = naming?;
            // Without the hash that tells the copies apart.
            functions[index as usize].name = name.rsplit_once("::h").map_or(name, |(path, _)| path);
        }
    }
    Ok(())
}

impl Arrangement {
    fn in_order<T: Clone>(&self, own: impl IntoIterator<Item = wasmparser::Result<T>>) -> Encoded<Vec<T>> {
        let own = Result::<Vec<T>, _>::from_iter(own)?;
        Ok(self.order[self.imported..].iter().map(|old| own[old - self.imported].clone()).collect())
    }
}

impl Reencode for Arrangement {
    type Error = Infallible;

    fn function_index(&mut self, old: u32) -> Encoded<u32> {
        Ok(self.indices[old as usize])
    }

    fn parse_function_section(
        &mut self,
        new: &mut FunctionSection,
        old: FunctionSectionReader<'_>,
    ) -> Encoded {
        self.in_order(old)?.into_iter().for_each(|signature| _ = new.function(signature));
        Ok(())
    }

    fn parse_code_section(&mut self, new: &mut CodeSection, old: CodeSectionReader<'_>) -> Encoded {
        self.in_order(old)?.into_iter().try_for_each(|body| self.parse_function_body(new, body))
    }

    fn parse_custom_section(&mut self, _: &mut Module, _: CustomSectionReader<'_>) -> Encoded {
        Ok(())
    }
}

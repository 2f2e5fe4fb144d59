//! Does what the `wasm-bindgen` command would, which takes four times as long to install.

mod arrange;

use std::error::Error;
use std::path::Path;
use std::{env, fs};

use wasm_bindgen_cli_support::Bindgen;

type Outcome = Result<(), Box<dyn Error>>;

fn main() -> Outcome {
    let [_, host, module, folder, name] = &Vec::from_iter(env::args())[..] else {
        return Err("usage: bindgen browser|worker MODULE.wasm FOLDER NAME".into());
    };
    let mut bindgen = Bindgen::new();
    bindgen.input_path(module).out_name(name).typescript(true).omit_default_module_path(true);
    if host == "worker" {
        for_worker(bindgen, Path::new(folder), name)
    } else {
        for_browser(bindgen, Path::new(folder), name)
    }
}

/// Linking is most of the build, so there is one module for both hosts, and a browser's loses the service here.
fn for_browser(mut bindgen: Bindgen, folder: &Path, name: &str) -> Outcome {
    let mut output = bindgen.web(true)?.generate_output()?;
    let module = output.wasm_mut();
    let unused = module.exports.iter().filter(|export| export.name.contains("rawservice"));
    for export in Vec::from_iter(unused.map(|export| export.id())) {
        module.exports.delete(export);
    }
    walrus::passes::gc::run(module);
    output.emit(folder)?;
    let wasm = folder.join(format!("{name}_bg.wasm"));
    Ok(fs::write(&wasm, arrange::arranged(&fs::read(&wasm)?)?)?)
}

/// Wraps the bindings in a function, so that each Durable Object has its own instance and one's trap spares the rest.
fn for_worker(mut bindgen: Bindgen, folder: &Path, name: &str) -> Outcome {
    bindgen.remove_name_section(true).remove_producers_section(true).no_modules(true)?.generate(folder)?;
    let (script, types) = (folder.join(format!("{name}.js")), folder.join(format!("{name}.d.ts")));
    let (body, declarations) = (fs::read_to_string(&script)?, fs::read_to_string(&types)?);
    fs::write(script, format!("export default function create() {{\n{body}\nreturn wasm_bindgen;\n}}\n"))?;
    let created = "typeof wasm_bindgen & { initSync(from: { module: WebAssembly.Module }): InitOutput }";
    Ok(fs::write(
        types,
        format!(
            "{declarations}\nexport default function create(): {created};\nexport type {{ wasm_bindgen as engine }};\n"
        ),
    )?)
}

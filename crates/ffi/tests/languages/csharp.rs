//! The structs, constants and functions of `tumi.h` that the C# binding names.
//!
//! Each function gets a wrapper that takes strings, throws on failure and returns any text.

use crate::files::{check_csharp, words_in};
use crate::header::{Declaration, Header, Item};
use crate::names::pascal;

/// The type of a member, or of a parameter as it is.
fn raw_type(header: &Header, it: &Declaration) -> String {
    if let Some(alias) = header.aliases.iter().find(|alias| alias.name == it.kind) {
        let kind = if alias.stars > 0 { "IntPtr".into() } else { raw_type(header, alias) };
        return kind + &"*".repeat(it.stars);
    } else if header.handles.contains(&it.kind) {
        return "IntPtr".to_owned() + &"*".repeat(it.stars - 1);
    }
    let kind = match &*it.kind {
        "char" | "uint8_t" => "byte",
        "uint16_t" => "ushort",
        "int32_t" => "int",
        "uint32_t" => "uint",
        "int64_t" => "long",
        "uint64_t" => "ulong",
        other => other,
    };
    kind.to_owned() + &"*".repeat(it.stars)
}

fn declare_struct(header: &Header, (name, members): &Item) -> String {
    let member = |it: &Declaration| match it.length {
        Some(length) => {
            format!("    public fixed {} {}[{length}];\n", raw_type(header, it), it.name)
        }
        None => format!("    public {} @{};\n", raw_type(header, it), it.name),
    };
    let members: String = members.iter().map(member).collect();
    format!(
        "\n[StructLayout(LayoutKind.Sequential)]\ninternal unsafe struct {}\n{{\n{members}}}\n",
        name.name
    )
}

fn declare_function(header: &Header, (result, parameters): &Item) -> String {
    let (symbol, name) = (&result.name, pascal(&result.name["tumi_".len()..]));
    let frees = symbol.ends_with("_free") || symbol.ends_with("_close");
    let is_text = |it: &Declaration| it.kind == "char" && it.stars == 1 && it.is_const;
    let declare = |text: &str, it: &Declaration| match header.handles.contains(&it.kind) {
        true if it.stars == 1 && !frees => format!("SafeHandle @{}", it.name),
        _ if is_text(it) => format!("{text} @{}", it.name),
        _ => format!("{} @{}", raw_type(header, it), it.name),
    };
    let list = |text, of: &[Declaration]| {
        of.iter().map(|it| declare(text, it)).collect::<Vec<_>>().join(", ")
    };
    let import = format!(
        "\n    [DllImport(Library, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]\n    \
         public static extern {} {symbol}({});\n",
        raw_type(header, result),
        list("byte[]?", parameters),
    );
    let names: Vec<_> = parameters.iter().map(|it| &*it.name).collect();
    let Some(own) = names.strip_suffix(&["error", "error_size"]) else { return import };
    let gives_text = own.ends_with(&["text", "text_size", "length"]);
    let own = &parameters[..own.len() - if gives_text { 3 } else { 0 }];
    let pass = |it: &Declaration| match is_text(it) {
        true => format!("Utf8(@{}), ", it.name),
        false => format!("@{}, ", it.name),
    };
    let (declared, passed) = (list("string?", own), own.iter().map(pass).collect::<String>());
    let wrapper = match gives_text {
        true => format!(
            "string {name}({declared}) =>\n        \
             Fetch((to, size, length, error) => {symbol}({passed}to, size, length, error, ERROR_SIZE));"
        ),
        false => format!(
            "bool {name}({declared})\n    {{\n        byte* error = stackalloc byte[ERROR_SIZE];\n        \
             return Check({symbol}({passed}error, ERROR_SIZE), error);\n    }}"
        ),
    };
    format!("{import}    public static {wrapper}\n")
}

#[test]
fn the_csharp_declarations_are_up_to_date() {
    let mut words = words_in("dotnet", &["Native.g.cs"]);
    words.insert("ERROR_SIZE".into());
    let header = Header::read().named_by(words);
    let numbers = header.constants.iter().filter(|it| it.kind.parse::<i32>().is_ok());
    let constants: String =
        numbers.map(|it| format!("    public const int {} = {};\n", it.name, it.kind)).collect();
    let functions: String =
        header.functions.iter().map(|it| declare_function(&header, it)).collect();
    let structs: String = header.structs.iter().map(|it| declare_struct(&header, it)).collect();
    let class =
        format!("\ninternal static unsafe partial class Native\n{{\n{constants}{functions}}}\n");
    check_csharp("Native", &(class + &structs));
}

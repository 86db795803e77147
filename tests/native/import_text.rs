use soleil::color::Space;
use soleil::formats::{Guess, ImportError, Limit, Overrides, Reason, Source, read_text};

use crate::support::{assert_reads, read, summary};

#[test]
fn hex_lists_are_read_however_they_are_separated() {
    let lists = [
        "#264653 #2a9d8f #e9c46a",
        "264653,2a9d8f,e9c46a",
        "264653-2A9D8F-E9C46A",
        "#264653;#2a9d8f;#e9c46a;",
        "0x264653, 0x2a9d8f, 0XE9C46A",
        "264653\t2a9d8f | e9c46a",
        "#264653#2a9d8f#e9c46a",
        "[\"264653\",\"2a9d8f\",\"e9c46a\"]",
        "['#264653', '#2a9d8f', '#e9c46a']",
        "“264653”, “2a9d8f”, “e9c46a”",
        "My palette\r\n\r\n264653\r\n2a9d8f\r\n\r\ne9c46a",
        "Palette 2024\n264653\n2a9d8f\ne9c46a\n",
        "Facade\n#264653\n#2a9d8f\n#e9c46a",
        "1. #264653\n2. #2a9d8f\n3. #e9c46a",
        "- 264653\n- 2a9d8f\n- e9c46a",
        "264653\r2a9d8f\re9c46a",
        "#264653,\u{A0}2a9d8f, #e9c46a.",
        "// #264653\n// #2a9d8f\n// #e9c46a",
    ];
    assert_reads(&lists.map(|text| (text, "#264653 #2A9D8F #E9C46A")));
    assert_reads(&[
        ("f00 0f0 00f", "#FF0000 #00FF00 #0000FF"),
        ("000\nfff\n123", "#000000 #FFFFFF #112233"),
        ("000000 111111 222222", "#000000 #111111 #222222"),
        ("12345e-264653", "#12345E #264653"),
        ("ff0000\nfacade\nff0000", "#FF0000 #FACADE #FF0000"),
        ("#f00, blue, rgb(0 255 0)", "#FF0000 #0000FF #00FF00"),
        ("red\nrebeccapurple\n#00f8", "#FF0000 #663399 #0000FF88"),
        ("red, green, blue", "#FF0000 #008000 #0000FF"),
    ]);
}

#[test]
fn a_name_beside_a_color_is_kept() {
    assert_reads(&[
        (
            "Dark red #8b0000\nsky: #87ceeb\n#ffd700 – Old gold",
            "Dark red=#8B0000 sky=#87CEEB Old gold=#FFD700",
        ),
        ("red,ff7676\nTiger’s Eye,b1740f", "red=#FF7676 Tiger’s Eye=#B1740F"),
        ("#e76f51 // coral\n#264653 (deep)", "coral=#E76F51 deep=#264653"),
        ("255 0 0 Signal red\n0 0 255 blue", "Signal red=#FF0000 blue=#0000FF"),
        ("Blue 500,33,150,243", "Blue 500=#2196F3"),
    ]);
}

#[test]
fn words_in_prose_are_no_colors_beside_real_ones() {
    assert_reads(&[
        (
            "The facade was red for a decade, and we have now decided to paint all of it #264653 instead.",
            "#264653",
        ),
        (
            "#define FACE 1\n#include <bed>\nvec3 c = vec3(1.0, 0.0, 0.0); // not blue, see #123",
            "c=#FF0000",
        ),
        ("#fade { color: red; background: url(#add) }", "#fade=#FF0000"),
    ]);
}

#[test]
fn rows_have_one_scale_for_the_whole_input() {
    assert_reads(&[
        ("255 128 0\n1 1 1\n0 0 0", "#FF8000 #010101 #000000"),
        ("1 0.5 0\n1 1 1", "#FF8000 #FFFFFF"),
        ("1;0,5;0\n0,2;0,2;0,2", "#FF8000 #333333"),
        ("Red Green Blue\n255 128 0", "#FF8000"),
        ("R: 255, G: 128, B: 0", "#FF8000"),
        ("\"255\",\"128\",\"0\"", "#FF8000"),
        ("255, 128, 0, 128\n0, 0, 0, 255", "#FF800080 #000000"),
        ("255, 128, 0, 0.5", "#FF800080"),
        ("100%, 50%, 0%", "#FF8000"),
        ("1,255,0,0\n2,0,255,0\n3,0,0,255", "#FF0000 #00FF00 #0000FF"),
        ("Exported 2024-01-05\n255 128 0", "#FF8000"),
    ]);
}

#[test]
fn tables_are_read_by_their_header() {
    let tables = [
        "Name,R,G,B\n\"Red, bright\",255,0,0\nsea 2,0,128,255\n",
        "Our colors;;;\r\n;;;\r\nB;G;R;name\r\n0;0;255;Red, bright\r\n;;;\r\n255;128;0;sea 2\r\n",
        "id\tHEX code\tColor\n1\t#FF0000\tRed, bright\n2\t0080ff\tsea 2",
        "Nom;Rouge;Vert;Bleu;Hex\nRed, bright;255;0;0;FF0000\nsea 2;0;128;255;0080FF",
        "| Name | Hex |\n|---|---|\n| Red, bright | #f00 |\n| sea 2 | #0080FF |",
    ];
    assert_reads(&tables.map(|text| (text, "Red, bright=#FF0000 sea 2=#0080FF")));
    let mangled = read("name,hex\n\nnavy,1122\nred,ff0000");
    assert_eq!((summary(&mangled).as_str(), mangled.skipped[0].line), ("red=#FF0000", Some(3)));
}

#[test]
fn links_are_read_without_a_request() {
    let ten =
        "coolors.co/palette/000001-000002-000003-000004-000005-000006-000007-000008-000009-00000a";
    assert_eq!(read(ten).colors.len(), 10);
    assert_reads(&[
        ("See https://coolors.co/264653-2a9d8f?ref=1.", "#264653 #2A9D8F"),
        ("https://colorhunt.co/palette/2646532a9d8f", "#264653 #2A9D8F"),
        (
            "https://color.adobe.com/de/create/color-wheel/?name=Two words&mode=rgb&rgbvalues=1,0.5,0,0,0,1&swatchOrder=0,1",
            "#FF8000 #0000FF",
        ),
        (
            "https://color.adobe.com/create/color-wheel?color-palette=264653%2C2A9D8F&color-palette-name=My+Theme",
            "#264653 #2A9D8F",
        ),
    ]);
    assert_eq!(
        read("https://color.adobe.com/x?color-palette=264653&color-palette-name=My+Theme").title,
        "My Theme"
    );
}

#[test]
fn a_palette_repeated_in_other_notations_is_taken_once() {
    let adobe = "/* Hex */\n.Mer/été-1-hex { color: #520120; }\n.Mer/été-2-hex { color: #520120; }\n\
        .Mer/été-1-rgba { color: rgba(82, 1, 31, 1); }\n.Mer/été-2-rgba { color: rgba(82, 1, 31, 1); }\n\
        .Mer/été-1-hsla { color: hsla(337, 97, 16, 1); }";
    let coolors = "/* https://coolors.co/c97064-bca371 */\n--clay: #c97064ff;\n--ecru: #bca371ff;\n--clay: hsla(7, 48%, 59%, 1);\n\
        $clay: #c97064ff;\n$gradient-top: linear-gradient(0deg, #c97064ff, #bca371ff);";
    let code = "// - CSV\n// c97064,c97064\n// - Object\n// {\"Clay\":\"c97064\",\"Clay 2\":\"c97064\"}\n// - Extended Array\n\
        // [{\"name\":\"Clay\",\"hex\":\"c97064\",\"rgb\":[201,112,100]},{\"name\":\"Clay\",\"hex\":\"c97064\",\"rgb\":[201,112,100]}]";
    assert_reads(&[
        (adobe, "Mer/été-1=#520120 Mer/été-2=#520120"),
        (coolors, "clay=#C97064 ecru=#BCA371"),
        (code, "Clay=#C97064 Clay=#C97064"),
        (
            "<palette>\n<color name='Salt & sea' rgb='593C47' r='89' g='59' b='70' />\n</palette>",
            "Salt & sea=#593C47",
        ),
    ]);
    assert_eq!(read(adobe).guesses, [Guess::Repeats(3)]);
}

#[test]
fn tokens_tailwind_and_plain_json_keep_their_order_and_names() {
    let tokens = r##"{"z": {"$type": "color", "b": {"$value": "{a}"}, "loop": {"$value": "{z.loop}"}},
        "a": {"$value": {"colorSpace": "hsl", "components": [120, 100, 50], "alpha": 0.5}},
        "gap": {"$type": "number", "$value": "100"}}"##;
    assert_reads(&[
        (tokens, "z.b=#00FF0080 a=#00FF0080"),
        (
            r#"{"name": "Red", "author": "Decade", "colors": ["2c2137", "764462"]}"#,
            "#2C2137 #764462",
        ),
        (
            r##"{"sea": ["#001", "#002"], "sand": "#ec6"}"##,
            "sea.0=#000011 sea.1=#000022 sand=#EECC66",
        ),
        (
            r#"{"sea": [0, 128, 255], "sun": {"r": 255, "g": 200, "b": 0}}"#,
            "sea=#0080FF sun=#FFC800",
        ),
        (
            "module.exports = { content: ['./src/**/*.js', './*.html'], colors: {\n  sea: { DEFAULT: '#0080ff', 100: '#001a33' },\n  'old-gold': \"#d4af37\" } }",
            "sea=#0080FF sea-100=#001A33 old-gold=#D4AF37",
        ),
    ]);
    assert_eq!(read(tokens).skipped[0].reason, Reason::BrokenAlias);
}

#[test]
fn text_palettes_are_known_by_their_header() {
    assert_reads(&[
        (
            "GIMP Palette\nName: x\n# 1 2 3\n 20  12  28\t2 Dark\n255 0 0 128\n0 0 0 Untitled",
            "2 Dark=#140C1C 128=#FF0000 #000000",
        ),
        ("GIMP Palette\nChannels: RGBA\n255 0 0 128 glass", "glass=#FF000080"),
        ("JASC-PAL\n0100\n2\n1 2 3\n4 5 6\n0 0 0", "#010203 #040506"),
        ("; for example FF00FF00\n80112233\nFF445566", "#11223380 #445566"),
        ("FF112233\nFF445566", "#112233 #445566"),
        ("112233BB\nFF4455BB", "#112233BB #FF4455BB"),
        (
            "%YAML 1.1\n  m_Name: Lib\n  m_Presets:\n  - m_Name: \"Ros\\xE9\"\n    m_Color: {r: 1, g: 0.5019608, b: 0, a: 1}",
            "Rosé=#FF8000",
        ),
    ]);
}

#[test]
fn each_guess_can_be_switched() {
    let with = |text, overrides| summary(&read_text(text, overrides).unwrap());
    assert_eq!(
        with("FF112233", Overrides { alpha_first: Some(false), ..Default::default() }),
        "#FF112233"
    );
    assert_eq!(with("1 1 1", Overrides { codes: Some(true), ..Default::default() }), "#010101");
    assert_eq!(
        with("vec3(0.5)", Overrides { space: Some(Space::Srgb), ..Default::default() }),
        "#808080"
    );
}

#[test]
fn what_is_skipped_has_its_line_and_its_reason() {
    let import = read("#264653\n\n#12345\nno idea\n300 0 0\nrgb(1, 2)\n#2a9d8f");
    let skipped: Vec<_> =
        import.skipped.iter().map(|skipped| (skipped.line.unwrap(), skipped.reason)).collect();
    assert_eq!(
        skipped,
        [(3, Reason::BadHex), (4, Reason::NoColor), (5, Reason::OutOfRange), (6, Reason::BadCss)]
    );
    assert_eq!(summary(&import), "#264653 #2A9D8F");
}

#[test]
fn a_refusal_names_its_cause() {
    let refusal = |text: &str| read_text(text, Overrides::default()).unwrap_err();
    let unreadable = [
        ("hello there", Reason::NoColor),
        ("#12345", Reason::BadHex),
        ("(0,2509804,0,2509804,0,2509804,1)", Reason::DecimalCommas),
        ("float4(0,25, 0,5, 0,75, 1)", Reason::DecimalCommas),
        ("0,25,0,5,0,75", Reason::DecimalCommas),
        ("float4(1.0, 0.5", Reason::CutOff),
        ("float4(1.0, 0.5)", Reason::Count),
        ("float4(1.0, nope, 0.0, 1.0)", Reason::NotConstant),
        ("https://coolors.co/264653-2a9d8f-e9c", Reason::CutOff),
        ("https://color.adobe.com/Name-color-theme-24198/", Reason::LinkWithoutColors),
    ];
    for (text, reason) in unreadable {
        assert!(
            matches!(refusal(text), ImportError::Unreadable(skipped) if skipped.reason == reason && text.contains(&skipped.text)),
            "{text}: {:?}",
            refusal(text)
        );
    }
    assert_eq!(refusal(" \n"), ImportError::Empty);
    assert_eq!(refusal("{\"a\": \"#fff\", \"b\": \"#00"), ImportError::CutOff(Source::Json));
    assert_eq!(refusal("JASC-PAL\n0100\n3\n1 2 3"), ImportError::CutOff(Source::Jasc));
    assert_eq!(refusal(&"#123456\n".repeat(10_001)), ImportError::Over(Limit::Colors));
    assert_eq!(refusal(&" ".repeat((8 << 20) + 1)), ImportError::Over(Limit::Bytes));
    assert_eq!(read(&"#123456\n".repeat(10_000)).colors.len(), 10_000);
}

#[test]
fn numbers_of_another_color_model_are_never_taken_for_rgb() {
    for text in [
        "HSL: 197, 37, 24",
        "CMYK 54 16 0 67",
        "Name,H,S,L\nSea,197,37,24",
        "--background: 0 0% 100%;",
        "Color::hsl(200.0, 0.5, 0.5)",
    ] {
        let result = read_text(text, Overrides::default());
        assert!(
            matches!(&result, Err(ImportError::Unreadable(skipped)) if skipped.reason == Reason::ColorModel),
            "{text}: {result:?}"
        );
    }
}

#[test]
fn what_people_type_by_hand_is_read() {
    assert_reads(&[
        ("light blue\nhot pink", "#ADD8E6 #FF69B4"),
        ("teal=42,157,143\nsea = 264653\nR=1 G=2 B=3", "teal=#2A9D8F sea=#264653 #010203"),
        ("Linear R,Linear G,Linear B\n0.5,0.5,0.5", "#BCBCBC"),
        ("vec3(1, 0, 0)\n2a9d8f\n#264653", "#FF0000 #2A9D8F #264653"),
        ("Sky Blue\n#87ceeb\nGold\n#d4af37", "#87CEEB #D4AF37"),
        (".a {\n  color: #264653;\n  margin: 0 10 20 0;\n}", "a=#264653"),
        (
            "Color32[] p = { new(1, 2, 3, 255) };\nvec3 c = srgbToLinear(vec3(0.5));",
            "#010203 #808080",
        ),
        ("#264653\n# 2a9d8f Teal", "#264653 Teal=#2A9D8F"),
        (
            "--a: #000; \n--brand: 255, 128, 0;\nborder: 1px solid red;",
            "a=#000000 brand=#FF8000 border=#FF0000",
        ),
        (
            r##"{"sea": "#264653", "sky": [0.5, 0, 1], "normal": [0, 1, 0]}"##,
            "sea=#264653 sky=#BC00FF ?normal=#00FF00",
        ),
        (
            r#"{"colors": [{"idiom": "universal", "color": {"color-space": "srgb", "components": {"alpha": "1.000", "blue": "0x00", "green": "0x80", "red": "0xFF"}}}]}"#,
            "#FF8000",
        ),
    ]);
    assert_eq!(read("#264653, #2a9d8f, #e9c4").guesses, [Guess::MaybeCutOff]);
}

#[test]
fn a_fourth_number_after_a_name_is_not_silently_taken_for_alpha() {
    let import = read("Red 255 0 0\nGray 50 128 128 128\nBlue 0 0 255");
    assert_eq!((import.colors.len(), import.skipped[0].reason), (2, Reason::NumberedName));
    let import = read("Red 255 0 0\nGray 50 128, 128, 128\nGlass, 0, 0, 255, 128");
    assert_eq!(
        Vec::from_iter(import.colors.iter().map(|found| found.color.hex())),
        ["#FF0000", "#808080", "#0000FF80"]
    );
}

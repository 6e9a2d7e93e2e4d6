#include "cases/spec/parse/pasted/cleaning.h"

#include "cases/spec/parse/pasted/rewriting.h"

#include <string.h>

// Not translated below: these are patterns.
#define BRACED "\\s*\\{((?:[^{}]|\\{(?:[^{}]|\\{[^{}]*\\})*\\})*)\\}"
#define END "(?![A-Za-z])"

static rewriting quotations[] = {
    {"^\\s*(```|~~~|\\[code\\]).*", ""},
    {"(?|\"((?:\\\\.|[^\"\\\\])*)\"|“([^”]*)”|‘([^’]*)’|(?<![\\w'])'([^']+)'(?![A-Za-z]))",
     "\"\\Q1\""},
    {"`([[:punct:]]{1,2})(?<!``)`(?!`)|\\\\texttt\\{\\\\?([[:punct:]])\\}", "\"\\Q1\\Q2\""},
    // As in "consists of . and #".
    {"(?<= of | or | and | is | either |[\\w.#\"], )([.#])(?=\\.? *$|,| or | and )", "\"\\Q1\""},
    // A class of characters, unless it is a range of numbers such as [0, N-1].
    {"(\\bin\\s*|(?<=[\\x{E000}-\\x{E0FF}][\\]\"])\\s*)\\[(?![^],]*\\w[^],]*,(?![^]]*([a-z]-[a-z]|["
     "A-Z]-[A-Z]))[^],]*\\w[^],]*[])])((?:\\\\.|[^]\\\\])+)\\]",
     "\\1[\\Q3]"},
    {"(^|\\s)#.*", ""},
    {"[\\x{200B}-\\x{200D}\\x{2060}\\x{FEFF}]", ""},
    {"[\\s\\x{A0}]", " "},
    {0},
};

static rewriting bullet = {"^ *(?:[-*+] +|[•·・●○◦▪■※‣] *|\\d{1,2}[.)] +(?=\\S)|> +)"};

static rewriting tex[] = {
    {"~(?=[^$]*\\$)", " "},
    {"(?<=\\d)(\\\\,|\\{,\\})(?=\\d{3})", ""},
    {"\\$|\\\\[()\\[\\]!]|\\\\(left|right|[bB]igg?[lr]?|displaystyle|limits|rm|it|tt|bf)" END, ""},
    {"\\\\([ ,;:\\\\]|q?quad" END "|[hv]space" BRACED "|hphantom" BRACED ")", " "},
    {"\\\\(?:math(?:rm|it|tt|bf|sf)|text(?:rm|it|tt|bf|sf)?|operatorname)" BRACED, "\\1"},
    {"\\\\[dt]?frac" BRACED BRACED, "((\\1)/(\\2))"},
    {"\\\\(leq?q?|leqslant)" END, "<="},
    {"\\\\(geq?q?|geqslant)" END, ">="},
    {"\\\\lt" END, "<"},
    {"\\\\gt" END, ">"},
    {"\\\\(neq?" END "|not *=)", "!="},
    {"\\\\(times|cdot|ast)" END, "*"},
    {"\\\\([lcvd]?dots[bc]?)" END, "…"},
    {"\\\\(lbrace" END "|\\{)", "{"},
    {"\\\\(rbrace" END "|\\})", "}"},
    {"\\\\([lr]?vert" END "|\\|)", "|"},
    {"\\\\([lr])(floor|ceil)" END, "<\\1\\2>"},
    {"\\\\notin" END, " not in "},
    {"\\\\in" END, " in "},
    {"\\\\(bmod|mod)" END, " mod "},
    {"\\\\equiv" END " *(\\w+) *\\\\pmod *\\{?([^}]+)\\}?", " mod \\2 = \\1"},
    {"\\\\(lor|vee)" END, " or "},
    {"\\\\(land|wedge)" END, " and "},
    {"\\\\(implies|Rightarrow)" END, " implies "},
    {"\\\\forall" END, " for "},
    {"\\\\sum" END, "∑"},
    {"\\\\(min|max|ell|alpha|beta|theta|pi)" END, "\\1"},
    {"\\\\([_#%&])", "\\1"},
    {0},
};

static rewriting signs[] = {
    {"([⁰¹²³⁴-⁹⁻]+)", "^{\\N1}"},
    {"([₀-₉₊₋ᵢⱼₖₙₘ]+(?:,[₀-₉ᵢⱼₖₙₘ]+)*)", "_{\\N1}"},
    {"([\\x{FF01}-\\x{FF5E}\\x{1D400}-\\x{1D7FF}ℎℓ\\x{1100}-\\x{11FF}]+)", "\\N1"},
    {"[≤≦⩽]", "<="},
    {"[≥≧⩾]", ">="},
    {"≠|\\x{338}=", "!="},
    {"[×⋅·∗]", "*"},
    {"[−–]", "-"},
    {"∣", "|"},
    {"[⋮⋯⋱︙]", "…"},
    {"∈", " in "},
    {"∉", " not in "},
    {"⇒", " implies "},
    {"。", "."},
    {"、", ","},
    {"⌊", "<lfloor>"},
    {"⌈", "<lceil>"},
    {"[⌋⌉]", "<rfloor>"},
    {0},
};

static rewriting markup[] = {
    {"`|</?(code|var|em|strong|li|ul|pre)>", ""},
    {"(?<![\\w)])\\*\\*(\\S.*?)\\*\\*(?![A-Za-z0-9(])", "\\1"},
    {"<sup>(.*?)</sup>", "^{\\1}"},
    {"<sub>(.*?)</sub>", "_{\\1}"},
    {"&lt;", "<"},
    {"&gt;", ">"},
    {"&le;", "<="},
    {"<l(floor|ceil)>", "\\1("},
    {"<r(floor|ceil)>", ")"},
    {"\\*\\*", "^"},
    {"(?<=\\d) +[xX] +(?=10\\^)|(?<=\\d)x(?=10\\^)", "*"},
    {"==", "="},
    {"=<", "<="},
    {"\\.{2,}|\\. \\. \\.|^[ :.]*[:.] *$", "…"},
    {" *([_^]) *", "\\1"},
    // A sum over a whole list.
    {"[∑Σ](_\\{?\\w *= *[01]\\}?\\^(\\{[^-+}]*(- *1)?\\}|\\w)|_\\{[01] *<= *\\w *<=? "
     "*\\w+\\}|_\\w|_\\{\\w\\})? *",
     "sum of "},
    {"(?<=[\\d}]) *\\( *= *[\\d,]+ *\\)", ""},
    {"  +", " "},
    {0},
};

source_line line_cleaned(parser *p, source_line line, bool *is_bullet) {
    int found[6];
    line = line_rewritten(p, line, quotations);
    if ((*is_bullet = line_matches(&line, &bullet, found)))
        line = line_part(p, line, found[1], (int)strlen(line.text));
    if (strpbrk(line.text, "\\$"))
        line = line_rewritten(p, line, tex);
    if (!g_str_is_ascii(line.text))
        line = line_rewritten(p, line, signs);
    line = line_rewritten(p, line, markup);
    return line_part(p, line, 0, (int)strlen(line.text));
}

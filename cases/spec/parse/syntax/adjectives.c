#include "cases/spec/parse/syntax/adjectives.h"

#include "base/memory.h"
#include "cases/spec/parse/syntax/algebra.h"
#include "cases/spec/parse/syntax/chain.h"

// Not translated below: what is not marked are the language's own words.

typedef struct adjective adjective;
struct adjective {
    const char *word;
    node *(*parse)(saying *said, const adjective *entry);
    int kind;
    const char *sign;
};

static node *number(const saying *said, spec_number value) {
    return node_number(said->p, said->subject->at, value);
}

static node *plain_claim(saying *said, const adjective *entry) {
    node *claim =
        node_make(said->p, (node_kind)entry->kind, said->subject->at, said->subject, NULL);
    claim->flags = said->is_plural ? IS_PLURAL : 0;
    claim->decimals = entry->kind == NODE_IS_REAL ? -1 : 0;
    return claim;
}

static node *remainder_is(saying *said, const adjective *entry) {
    node *divisor = entry->sign ? parse_expression(said->in) : number(said, 2);
    return chain_link(said->p, node_operation(said->p, EXPR_REMAINDER, said->subject, divisor), "=",
                      number(said, entry->kind));
}

static node *divides(saying *said, const adjective *entry) {
    node *rest = node_operation(said->p, EXPR_REMAINDER, parse_expression(said->in), said->subject);
    return chain_link(said->p, rest, "=", number(said, entry->kind));
}

static node *is_prime(saying *said, const adjective *entry) {
    return node_operation(said->p, (spec_operation)entry->kind, said->subject, NULL);
}

static node *has_sign(saying *said, const adjective *entry) {
    return chain_link(said->p, said->subject, entry->sign, number(said, entry->kind));
}

// The list whose items the subject names: `A` for both `A` and `A_i`.
static node *list_named(const saying *said) {
    const node *name = said->subject;
    if (name->kind != NODE_NAME)
        parser_fail(said->p, name->at, _("only a name has a length or items, as in |S| or A_i"));
    return node_copy(said->p, name, name->count - (name->count > 0));
}

static node *is_ordered(saying *said, const adjective *entry) {
    node *list = list_named(said), *item = node_with_index(said->p, list, 0);
    node *next = node_with_index(said->p, list, 1);
    if (said->subject->count) { // It keeps its own index, which an ellipsis may have bounded.
        item = said->subject;
        next = node_copy(said->p, list, list->count);
        node_add(said->p, next, algebra_shifted(said->p, item->parts[item->count - 1], 1));
    }
    return chain_link(said->p, item, entry->sign, next);
}

static node *is_permutation(saying *said, const adjective *entry) {
    node *claim = plain_claim(said, entry);
    claim->number = -1;
    if (lexer_take(said->in, "from") &&
        !algebra_integer(parse_expression(said->in), &claim->number))
        lexer_fail(said->in, _("a number"));
    return claim;
}

static node *is_graph(saying *said, const adjective *entry);

static const adjective adjectives[] = {
    {"distinct", plain_claim, NODE_DISTINCT},
    {"symmetric", plain_claim, NODE_SYMMETRIC},
    {"balanced", plain_claim, NODE_BALANCED},
    {"line", plain_claim, NODE_IS_LINE},
    {"string word", plain_claim, NODE_IS_WORD},
    {"integer", plain_claim, NODE_IS_INTEGER},
    {"real", plain_claim, NODE_IS_REAL},
    {"permutation", is_permutation, NODE_PERMUTATION},
    {"even", remainder_is, 0},
    {"odd", remainder_is, 1},
    {"multiple", remainder_is, 0, "of"},
    {"divisor", divides, 0},
    {"prime", is_prime, EXPR_PRIME},
    {"positive", has_sign, 1, ">="},
    {"negative", has_sign, -1, "<="},
    {"nonnegative", has_sign, 0, ">="},
    {"nonzero", has_sign, 0, "!="},
    {"increasing", is_ordered, 0, "<"},
    {"nondecreasing sorted", is_ordered, 0, "<="},
    {"decreasing", is_ordered, 0, ">"},
    {"nonincreasing", is_ordered, 0, ">="},
    {"graph undirected", is_graph, 0},
    {"simple", is_graph, GRAPH_SIMPLE},
    {"connected", is_graph, GRAPH_CONNECTED},
    {"directed", is_graph, GRAPH_DIRECTED},
    {"acyclic", is_graph, GRAPH_ACYCLIC},
    {"forest", is_graph, GRAPH_SIMPLE | GRAPH_ACYCLIC},
    {"tree", is_graph, GRAPH_SIMPLE | GRAPH_CONNECTED | GRAPH_ACYCLIC},
};

static const adjective *adjective_for(const lexeme *token) {
    for (size_t i = 0; i < COUNT_OF(adjectives); i++)
        if (lexeme_is(token, adjectives[i].word))
            return &adjectives[i];
    return NULL;
}

static node *is_graph(saying *said, const adjective *entry) {
    lexer *in = said->in;
    node *claim = node_make(said->p, NODE_GRAPH, said->subject->at, said->subject, NULL);
    while (entry && entry->parse == is_graph) {
        claim->number |= entry->kind;
        const lexeme *next = in->next;
        while (lexeme_is(next, ", and is a an"))
            next++;
        if ((entry = adjective_for(next)) && entry->parse == is_graph)
            in->next = next + 1;
    }
    if (lexer_take(in, "on")) {
        node_add(said->p, claim, parse_expression(in));
        lexer_take(in, "vertices");
    }
    return claim;
}

bool lexeme_is_adjective(const lexeme *token) {
    return adjective_for(token);
}

node *parse_adjective(saying *said) {
    const adjective *entry = adjective_for(lexer_advance(said->in));
    return entry->parse(said, entry);
}

#include "problem/formats/folder/metadata.h"

#include "base/memory.h"
#include "base/translation.h"
#include "system/encoding.h"
#include "system/files.h"

#include <ctype.h>
#include <math.h>
#include <string.h>
#include <strings.h>
#include <sys/stat.h>
#include <yaml.h>

static const double LARGEST_LIMIT = 1e6, LARGEST_MILLISECONDS = 1e9;

// libyaml's time grows with the square of the depth, and of the number of anchors.
enum { MOST_KILOBYTES = 256, DEEPEST_NESTING = 64, MOST_ANCHORS_AND_ALIASES = 256 };

typedef struct {
    const char *path;
    yaml_document_t document;
    const yaml_node_t *codes; // The last, if the key is repeated.
    problem_model *problem;
    tl_error *error;
} metadata_reader;

static const char *text_of(const yaml_node_t *node) {
    return node->type == YAML_SCALAR_NODE ? (const char *)node->data.scalar.value : "";
}

TL_PRINTF(3, 4)
static void refuse_at(const metadata_reader *reader, const yaml_node_t *node, const char *format,
                      ...) {
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *cause = string_format_list(format, arguments);
    va_end(arguments);
    tl_error_set(reader->error, TL_BAD_INPUT, "%s:%zu:%zu: %s", reader->path,
                 node->start_mark.line + 1, node->start_mark.column + 1, cause);
}

static double number_of(const metadata_reader *reader, const yaml_node_t *node, const char *key,
                        double most) {
    char *end = NULL;
    double number = strtod(text_of(node), &end);
    if (node->type == YAML_SCALAR_NODE && *end == '\0' && number >= 0 && number <= most)
        return number;
    refuse_at(reader, node, _("%s needs a number alone, such as 1000, and none beyond reason"),
              key);
    return 0;
}

static bool truth_of(const metadata_reader *reader, const yaml_node_t *node, const char *key) {
    const char *text = text_of(node);
    if (strcasecmp(text, "true") == 0 || strcasecmp(text, "yes") == 0)
        return true;
    if (strcasecmp(text, "false") != 0 && strcasecmp(text, "no") != 0)
        refuse_at(reader, node, _("%s needs true or false"), key);
    return false;
}

static void read_codes(metadata_reader *reader, const yaml_node_t *node) {
    if (node->type != YAML_MAPPING_NODE) {
        if (node->type != YAML_SCALAR_NODE || *text_of(node))
            refuse_at(reader, node, _("codes needs lines such as `correct.cpp: cpp14`"));
        return;
    }
    for (const yaml_node_pair_t *pair = node->data.mapping.pairs.start;
         pair < node->data.mapping.pairs.top; pair++) {
        list_add(&reader->problem->tagged_files,
                 text_of(yaml_document_get_node(&reader->document, pair->key)));
        list_add(&reader->problem->language_tags,
                 text_of(yaml_document_get_node(&reader->document, pair->value)));
    }
}

// Without its setting a problem has other limits, and nothing else would show that.
static void note_if_misspelt(const metadata_reader *reader, const yaml_node_t *key) {
    static const struct {
        const char *letters, *key;
    } meant[] = {{"timelimit", "timeLimitMs"},
                 {"memorylimit", "memoryLimitMb"},
                 {"outputonly", "outputOnly"},
                 {"specialjudge", "isSpecialJudge"}};
    g_auto(tl_text) letters = {0};
    for (const char *letter = text_of(key); *letter; letter++)
        tl_text_repeat(&letters, (char)tolower((unsigned char)*letter),
                       isalpha((unsigned char)*letter) != 0);
    for (size_t i = 0; i < COUNT_OF(meant); i++)
        if (strstr(tl_text_string(&letters), meant[i].letters))
            list_adopt(&reader->problem->notes,
                       string_format(_("%s:%zu: this key is not read; did you mean %s?"),
                                     reader->path, key->start_mark.line + 1, meant[i].key));
}

static void read_entry(metadata_reader *reader, const yaml_node_t *name, const yaml_node_t *value) {
    const char *key = text_of(name);
    problem_model *problem = reader->problem;
    if (strcmp(key, "title") == 0 && *text_of(value)) {
        free(problem->title);
        problem->title = tl_duplicate(text_of(value));
    } else if (strcmp(key, "timeLimitMs") == 0) {
        problem->seconds = number_of(reader, value, key, LARGEST_MILLISECONDS) / 1000;
    } else if (strcmp(key, "memoryLimitMb") == 0) {
        problem->megabytes = (int)ceil(number_of(reader, value, key, LARGEST_LIMIT));
    } else if (strcmp(key, "outputOnly") == 0) {
        problem->has_no_input = truth_of(reader, value, key);
    } else if (strcmp(key, "isSpecialJudge") == 0) {
        free(problem->asks_for_a_checker);
        problem->asks_for_a_checker =
            truth_of(reader, value, key) ? tl_duplicate(reader->path) : NULL;
    } else if (strcmp(key, "codes") == 0) {
        reader->codes = value;
    } else {
        note_if_misspelt(reader, name);
    }
}

static void read_document(metadata_reader *reader) {
    const yaml_node_t *root = yaml_document_get_root_node(&reader->document);
    if (!root)
        return;
    if (root->type != YAML_MAPPING_NODE) {
        refuse_at(reader, root, _("the file needs lines such as `timeLimitMs: 1000`"));
        return;
    }
    for (const yaml_node_pair_t *pair = root->data.mapping.pairs.start;
         pair < root->data.mapping.pairs.top; pair++)
        read_entry(reader, yaml_document_get_node(&reader->document, pair->key),
                   yaml_document_get_node(&reader->document, pair->value));
    if (reader->codes)
        read_codes(reader, reader->codes);
}

static void open_parser(yaml_parser_t *parser, const tl_text *text) {
    yaml_parser_initialize(parser);
    yaml_parser_set_input_string(parser, (const unsigned char *)tl_text_string(text), text->length);
}

static bool is_anchor_or_alias(const yaml_event_t *event) {
    return event->type == YAML_ALIAS_EVENT ||
           (event->type == YAML_SCALAR_EVENT && event->data.scalar.anchor) ||
           (event->type == YAML_SEQUENCE_START_EVENT && event->data.sequence_start.anchor) ||
           (event->type == YAML_MAPPING_START_EVENT && event->data.mapping_start.anchor);
}

// Damage is left for the loader to report.
static bool is_within_limits(const char *path, const tl_text *text, tl_error *error) {
    yaml_parser_t parser;
    open_parser(&parser, text);
    int depth = 0, anchors = 0;
    bool goes_on = true;
    for (yaml_event_t event; goes_on && yaml_parser_parse(&parser, &event);) {
        depth += event.type == YAML_SEQUENCE_START_EVENT || event.type == YAML_MAPPING_START_EVENT;
        depth -= event.type == YAML_SEQUENCE_END_EVENT || event.type == YAML_MAPPING_END_EVENT;
        anchors += is_anchor_or_alias(&event);
        if (depth > DEEPEST_NESTING)
            tl_error_set(error, TL_BAD_INPUT, "%s:%zu: is nested more than %d deep", path,
                         event.start_mark.line + 1, DEEPEST_NESTING);
        else if (anchors > MOST_ANCHORS_AND_ALIASES)
            tl_error_set(error, TL_BAD_INPUT, "%s:%zu: has more than %d anchors and aliases", path,
                         event.start_mark.line + 1, MOST_ANCHORS_AND_ALIASES);
        goes_on = error->kind == TL_NO_ERROR && event.type != YAML_DOCUMENT_END_EVENT &&
                  event.type != YAML_STREAM_END_EVENT;
        yaml_event_delete(&event);
    }
    yaml_parser_delete(&parser);
    return error->kind == TL_NO_ERROR;
}

// libyaml says only that such a character "cannot start any token".
static const char *cause_of_damage(const yaml_parser_t *parser, const tl_text *text) {
    tl_span rest = tl_text_span(text);
    for (size_t i = 0; i < parser->problem_mark.line; i++)
        tl_span_line(&rest);
    if (span_starts_with(rest, "```"))
        return _("delete the lines with ```, which are Markdown");
    if (memchr(rest.data, '\t', strspn(rest.data, " \t")))
        return _("the line is indented with a tab; use spaces");
    return parser->problem ? parser->problem : _("it cannot be read");
}

static void parse(metadata_reader *reader, const tl_text *text) {
    if (!is_within_limits(reader->path, text, reader->error))
        return;
    yaml_parser_t parser;
    open_parser(&parser, text);
    if (yaml_parser_load(&parser, &reader->document)) {
        read_document(reader);
        yaml_document_delete(&reader->document);
    } else {
        tl_error_set(reader->error, TL_BAD_INPUT, "%s:%zu:%zu: damaged YAML: %s", reader->path,
                     parser.problem_mark.line + 1, parser.problem_mark.column + 1,
                     cause_of_damage(&parser, text));
    }
    yaml_parser_delete(&parser);
}

static void note_if_misnamed(const char *folder, string_list *notes) {
    g_auto(string_list) paths = {0};
    folder_list(folder, "", &paths);
    for (size_t i = 0; i < paths.count; i++) {
        const char *name = path_last_part(paths.items[i]);
        if (strncasecmp(name, "metadata.y", strlen("metadata.y")) == 0)
            list_adopt(notes, string_format(_("%s is not read; settings go in %s"), paths.items[i],
                                            METADATA_NAME));
    }
}

bool metadata_read(const char *folder, problem_model *problem, tl_error *error) {
    g_autofree char *path = string_format("%s/" METADATA_NAME, folder);
    g_auto(tl_text) text = {0};
    struct stat status;
    if (stat(path, &status) != 0) {
        note_if_misnamed(folder, &problem->notes);
    } else if (status.st_size > (off_t)MOST_KILOBYTES << 10) {
        tl_error_set(error, TL_BAD_INPUT, "%s: is larger than %d KB", path, MOST_KILOBYTES);
    } else if (file_read(path, &text, error)) {
        text_to_utf8(&text);
        text_replace(&text, "\u00A0", " "); // As in text that is copied from a web page.
        parse(&(metadata_reader){.path = path, .problem = problem, .error = error}, &text);
    }
    return error->kind == TL_NO_ERROR;
}

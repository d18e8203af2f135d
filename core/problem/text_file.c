/* Reading a file as text, so that every parser sees valid UTF-8 with plain line ends. No encoding
 * is guessed: a wrong guess would turn one name into two, and so change the answer. */
#include "model/model.h"

#include <backtrack/private.h>
#include <errno.h>
#include <stdio.h>

#define BYTE_ORDER_MARK "\xef\xbb\xbf"
#define CTRL_Z "\x1a"

static const char *name_of(const char *path)
{
    return g_str_equal(path, "-") ? "standard input" : path;
}

/* GLib's own call for this has no limit, and would read /dev/zero until memory ran out. */
static bool read_bytes(const char *path, GString *bytes, GError **error)
{
    FILE *file = g_str_equal(path, "-") ? stdin : fopen(path, "re");
    char chunk[1 << 16];

    while (file && !feof(file) && !ferror(file) && bytes->len <= BT_MAX_FILE_BYTES)
        g_string_append_len(bytes, chunk, (gssize)fread(chunk, 1, sizeof chunk, file));

    const bool has_failed = !file || ferror(file);
    const bool is_too_large = bytes->len > BT_MAX_FILE_BYTES;

    if (has_failed)
        g_set_error(error, BT_ERROR, BT_ERROR_INPUT, "cannot read %s: %s", name_of(path),
                    g_strerror(errno));
    else if (is_too_large)
        g_set_error(error, BT_ERROR, BT_ERROR_INPUT, "%s is larger than the limit of %d MiB",
                    name_of(path), BT_MAX_FILE_BYTES >> 20);
    if (file && file != stdin)
        fclose(file);
    return !has_failed && !is_too_large;
}

/* In place: drops byte order marks and a final Ctrl-Z, and makes every line end \n. */
static char *tidy(char *text)
{
    char *to = text;

    for (const char *from = text; *from; from++) {
        if (strncmp(from, BYTE_ORDER_MARK, strlen(BYTE_ORDER_MARK)) == 0)
            from += strlen(BYTE_ORDER_MARK) - 1;
        else if (*from == '\r' && from[1] != '\n')
            *to++ = '\n';
        else if (*from != '\r' && strcmp(from, CTRL_Z) != 0)
            *to++ = *from;
    }
    *to = '\0';
    return text;
}

/* `good` is the text that comes before the fault. */
static void refuse_bytes(const char *path, const char *good, const char *encoding, GError **error)
{
    g_autofree char *quoted = g_shell_quote(path);
    int line = 1;

    for (; *good; good++)
        if (*good == '\n')
            line++;
    g_set_error(error, BT_ERROR, BT_ERROR_INPUT,
                "%s:%d: this line is not %s text. Mend it; or, if the whole file has another "
                "encoding, give its name (such as WINDOWS-1252, UTF-16LE or UTF-32) to iconv: "
                "iconv -f WINDOWS-1252 -t UTF-8 %s > converted",
                name_of(path), line, encoding, quoted);
}

static char *decode(const char *path, const GString *bytes, GError **error)
{
    const bool is_marked =
        g_str_has_prefix(bytes->str, "\xff\xfe") || g_str_has_prefix(bytes->str, "\xfe\xff");
    const char *encoding = is_marked ? "UTF-16" : "UTF-8";
    gsize used = 0, length = 0;
    g_autofree char *text =
        g_convert(bytes->str, (gssize)bytes->len, "UTF-8", encoding, &used, &length, NULL);

    /* iconv lets through zero bytes, and numbers past the end of Unicode. */
    if (text && used == bytes->len && g_utf8_validate_len(text, length, NULL))
        return tidy(g_steal_pointer(&text));

    g_autofree char *good =
        g_convert(bytes->str, (gssize)used, "UTF-8", encoding, NULL, NULL, NULL);
    const char *end = NULL;

    if (good && !g_utf8_validate(good, -1, &end))
        good[end - good] = '\0';
    refuse_bytes(path, good ? tidy(good) : "", encoding, error);
    return NULL;
}

const char *bt_read_once(GHashTable *texts, const char *path, GError **error)
{
    char *text = g_hash_table_lookup(texts, path);
    g_autoptr(GString) bytes = g_string_new(NULL);

    if (text || !read_bytes(path, bytes, error))
        return text;
    text = decode(path, bytes, error);
    if (text)
        g_hash_table_insert(texts, g_strdup(path), text);
    return text;
}

GHashTable *bt_texts_new(void)
{
    return g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
}

const char *bt_read_text(BtModel *model, const char *path)
{
    if (!path) {
        bt_refuse(model, "%s needs a file, and none was given", model->info.problem->name);
        return NULL;
    }

    /* Only a model's first fault is kept. */
    const char *text = bt_read_once(model->texts, path, model->error ? NULL : &model->error);

    if (!text)
        return NULL;
    g_checksum_update(model->checksum, (const guchar *)text, (gssize)strlen(text) + 1);
    for (int i = 0; i < model->param_count; i++)
        if (g_strcmp0(model->arguments[i].text, path) == 0)
            model->arguments[i].file = text;
    return text;
}

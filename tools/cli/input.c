/* Reading standard input, and making it fit to be read again. */
#include "cli/input.h"

#include <errno.h>
#include <stdio.h>
#include <unistd.h>

bool request_reads_standard_input(const Request *request)
{
    for (char **word = request->words; *word; word++)
        if (g_str_equal(*word, "-") || g_str_has_suffix(*word, "=-"))
            return true;
    return false;
}

GString *read_standard_input(GError **error)
{
    g_autoptr(GString) text = g_string_new(NULL);
    char block[BUFSIZ];
    ssize_t size;

    while ((size = read(STDIN_FILENO, block, sizeof block)) > 0 && text->len <= BT_MAX_FILE_BYTES)
        g_string_append_len(text, block, size);
    if (size < 0)
        refuse(error, "cannot read standard input: %s", g_strerror(errno));
    else if (text->len > BT_MAX_FILE_BYTES)
        refuse(error, "standard input is over the limit of %d MiB", BT_MAX_FILE_BYTES >> 20);
    else
        return g_steal_pointer(&text);
    return NULL;
}

bool spool_standard_input(GError **error)
{
    g_autoptr(GString) text = read_standard_input(error);

    if (!text)
        return false;

    FILE *file = tmpfile();
    const bool spooled = file && fwrite(text->str, 1, text->len, file) == text->len &&
                         fflush(file) == 0 && dup2(fileno(file), STDIN_FILENO) >= 0;
    const int cause = errno;
    if (file)
        fclose(file);
    if (!spooled)
        return refuse(error, "cannot keep a copy of standard input: %s", g_strerror(cause));
    lseek(STDIN_FILENO, 0, SEEK_SET);
    return true;
}

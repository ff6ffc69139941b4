#include <assert.h>
#include <string.h>

#include "wordladder.h"

#define OK(call) assert((call) == WORDLADDER_OK)
#define FAILS(call, status, reason) assert((call) == (status) && strstr(wordladder_error(), reason))
#define INVALID(call, reason) FAILS(call, WORDLADDER_INVALID_ARGUMENT, reason)

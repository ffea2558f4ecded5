#include "sim/engine/stream.h"

#include <Random123/philox.h>

// The last word of Philox's counter keeps its two uses apart.
enum { FOR_STREAM, FOR_DIGEST };

StreamKey stream_key_with(StreamKey key, uint64_t parameter) {
    const philox4x64_ctr_t counter = {{parameter, 0, 0, FOR_DIGEST}};
    key.digest = philox4x64(counter, ((philox4x64_key_t){{0, key.digest}})).v[0];
    return key;
}

StreamKey stream_key(uint64_t seed, const char *purpose) {
    StreamKey key = {seed, 0};
    for (; *purpose; purpose++)
        key = stream_key_with(key, (unsigned char)*purpose);
    return key;
}

Stream stream_open(StreamKey key, uint64_t block, uint64_t lane) {
    const philox4x64_ctr_t counter = {{block, lane, 0, FOR_STREAM}};
    const philox4x64_ctr_t words =
        philox4x64(counter, ((philox4x64_key_t){{key.seed, key.digest}}));
    return (Stream){{words.v[0], words.v[1], words.v[2], words.v[3]}};
}

#include "processes.h"

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <string.h>
#include <sys/socket.h>

/// A message of one byte with room for two descriptors. A message without a byte would not be delivered.
typedef struct {
    char byte;
    struct iovec content;
    _Alignas(struct cmsghdr) char control[64];
    struct msghdr header;
} Envelope;

static void prepare(Envelope *envelope) {
    memset(envelope, 0, sizeof *envelope);
    envelope->content = (struct iovec){.iov_base = &envelope->byte, .iov_len = 1};
    envelope->header.msg_iov = &envelope->content;
    envelope->header.msg_iovlen = 1;
    envelope->header.msg_control = envelope->control;
    envelope->header.msg_controllen = CMSG_SPACE(2 * sizeof(int));
}

bool brick_make_sockets(int *one, int *other) {
    int sockets[2];
    if (socketpair(AF_UNIX, SOCK_STREAM, 0, sockets) != 0) return false;
    fcntl(sockets[0], F_SETFD, FD_CLOEXEC);
    fcntl(sockets[1], F_SETFD, FD_CLOEXEC);
    *one = sockets[0];
    *other = sockets[1];
    return true;
}

ssize_t brick_send(int socket, const void *bytes, size_t count) { return send(socket, bytes, count, MSG_NOSIGNAL); }

bool brick_send_descriptors(int socket, int first, int second) {
    int descriptors[2] = {first, second};
    Envelope envelope;
    prepare(&envelope);
    struct cmsghdr *control = CMSG_FIRSTHDR(&envelope.header);
    control->cmsg_level = SOL_SOCKET;
    control->cmsg_type = SCM_RIGHTS;
    control->cmsg_len = CMSG_LEN(sizeof descriptors);
    memcpy(CMSG_DATA(control), descriptors, sizeof descriptors);
    return sendmsg(socket, &envelope.header, MSG_NOSIGNAL) == 1;
}

bool brick_receive_descriptors(int socket, int *first, int *second) {
    int descriptors[2];
    Envelope envelope;
    prepare(&envelope);
    ssize_t count;
    do {
        count = recvmsg(socket, &envelope.header, 0);
    } while (count < 0 && errno == EINTR);
    struct cmsghdr *control = CMSG_FIRSTHDR(&envelope.header);
    if (count != 1 || control == NULL || control->cmsg_len != CMSG_LEN(sizeof descriptors)) return false;
    memcpy(descriptors, CMSG_DATA(control), sizeof descriptors);
    *first = descriptors[0];
    *second = descriptors[1];
    return true;
}

void brick_write_lines_at_once(void) { setvbuf(stdout, NULL, _IOLBF, 0); }

void brick_flush_output(void) { fflush(stdout); }

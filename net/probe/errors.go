package probe

import (
	"context"
	"crypto/tls"
	"errors"
	"net"
	"os"

	"altair/data/msg"
)

// findingForError explains an error that any kind of server can give. The consequence is what the player
// loses by it. An error's own text is left out, since a server may have written some of it.
func findingForError(ctx context.Context, err error, consequence msg.ID) Finding {
	if _, isName := errors.AsType[*net.DNSError](err); isName {
		return failure(UnknownName, msg.New("probe.unknown_name", consequence), "probe.unknown_name_advice")
	}
	if _, isCertificate := errors.AsType[*tls.CertificateVerificationError](err); isCertificate {
		return failure(BadCertificate, msg.New("probe.bad_certificate", consequence), "probe.bad_certificate_advice")
	}
	if ctx.Err() != nil || os.IsTimeout(err) {
		return failure(NoAnswer, msg.New("probe.no_answer", consequence), "probe.no_answer_advice")
	}
	if call, isCall := errors.AsType[*net.OpError](err); isCall && call.Op == "dial" {
		return failure(Unreachable, msg.New("probe.unreachable", rootCause(call), consequence), "probe.unreachable_advice")
	}
	return failure(Refused, msg.New("probe.refused", consequence), "probe.refused_advice")
}

func rootCause(err error) error {
	for errors.Unwrap(err) != nil {
		err = errors.Unwrap(err)
	}
	return err
}

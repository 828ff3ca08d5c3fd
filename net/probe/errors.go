package probe

import (
	"context"
	"crypto/tls"
	"errors"
	"net"
	"os"
)

// findingForError explains an error that any kind of server can give. The consequence is what the player
// loses by it. An error's own text is left out, since a server may have written some of it.
func findingForError(ctx context.Context, err error, consequence string) Finding {
	if _, isName := errors.AsType[*net.DNSError](err); isName {
		return failure(UnknownName, "Its name could not be looked up. "+consequence, "Check your internet connection, and the name's spelling.")
	}
	if _, isCertificate := errors.AsType[*tls.CertificateVerificationError](err); isCertificate {
		return failure(BadCertificate, "Its certificate is not trusted. "+consequence, "Check this machine's clock, and whether the network wants you to sign in.")
	}
	if ctx.Err() != nil || os.IsTimeout(err) {
		return failure(NoAnswer, "It did not answer. "+consequence, "Check its address, and that no firewall blocks its port.")
	}
	if call, isCall := errors.AsType[*net.OpError](err); isCall && call.Op == "dial" {
		return failure(Unreachable, "It cannot be reached ("+rootCause(call).Error()+"). "+consequence, "Check your connection, its address, and that it is running.")
	}
	return failure(Refused, "Something answered, but would not serve the game. "+consequence, "Check the address's scheme, port and path.")
}

func rootCause(err error) error {
	for errors.Unwrap(err) != nil {
		err = errors.Unwrap(err)
	}
	return err
}

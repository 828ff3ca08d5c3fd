package probe

import (
	"context"

	"github.com/pion/stun/v4"
)

func testSTUN(ctx context.Context, url string) Finding {
	if err := querySTUN(ctx, url); err != nil {
		found := findingForError(ctx, err, "With no STUN server, most homes cannot reach each other.")
		if found.Cause == NoAnswer {
			found.Advice = "Check its address. If this network blocks UDP, use a TURN relay with ?transport=tcp."
		}
		return found
	}
	return success(Works, "It told this machine its public address, which other homes need.")
}

func querySTUN(ctx context.Context, url string) error {
	server, err := stun.ParseURI(url)
	if err != nil {
		return err
	}
	path, err := routeTo(ctx, server)
	if err != nil {
		return err
	}
	s, err := listenSTUN()
	if err != nil {
		return err
	}
	defer s.close()
	_, err = s.queryMappedAddress(ctx, path.to)
	return err
}

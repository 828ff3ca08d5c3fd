package probe

import (
	"context"

	"github.com/pion/stun/v4"

	"altair/data/msg"
)

func testSTUN(ctx context.Context, url string) Finding {
	if err := querySTUN(ctx, url); err != nil {
		found := findingForError(ctx, err, "probe.without_stun")
		if found.Cause == NoAnswer {
			found.Advice = msg.New("probe.stun_no_answer_advice")
		}
		return found
	}
	return success(Works, "probe.stun_works")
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

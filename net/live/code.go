package live

import (
	"context"
	"time"

	"golang.org/x/time/rate"

	"altair/game/world"
	"altair/net/invite"
	"altair/net/rtc"
)

const (
	codePollInterval = 50 * time.Millisecond
	// Each move costs a stretching and a call to every broker, and the world is a peer's word.
	codeChangeInterval = 2 * time.Second
	codeChangeBurst    = 4
)

// syncInviteCode keeps the network on the confirmed world's code, so that any machine can take over
// under it. Stretching a code takes three ticks, which is why this is not the session's goroutine.
func (g *Game) syncInviteCode(ctx context.Context, network *rtc.Network) {
	ticker := time.NewTicker(codePollInterval)
	defer ticker.Stop()
	limiter := rate.NewLimiter(rate.Every(codeChangeInterval), codeChangeBurst)
	for {
		var held world.InviteCode
		g.WithConfirmedWorld(func(w *world.World) { held = w.Admission.Code })
		if code, ok := invite.CodeFromWorld(held); ok && code != network.Code() && limiter.Allow() {
			network.SetCode(code)
		}
		select {
		case <-ctx.Done():
			return
		case <-ticker.C:
		}
	}
}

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
	codeWatch = 50 * time.Millisecond
	// Each move costs a stretching and a call to every broker, and the world is a peer's word.
	moveInterval = 2 * time.Second
	moveBurst    = 4
)

// followCode keeps the network on the confirmed world's code, so that any machine can take over
// under it. Stretching a code takes three ticks, which is why this is not the session's goroutine.
func (g *Game) followCode(ctx context.Context, network *rtc.Network) {
	watch := time.NewTicker(codeWatch)
	defer watch.Stop()
	moves := rate.NewLimiter(rate.Every(moveInterval), moveBurst)
	for {
		var held world.Code
		g.Confirmed(func(w *world.World) { held = w.Door.Code })
		if code, ok := invite.FromWorld(held); ok && code != network.Code() && moves.Allow() {
			network.SetCode(code)
		}
		select {
		case <-ctx.Done():
			return
		case <-watch.C:
		}
	}
}

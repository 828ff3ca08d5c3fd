package cli

import (
	"context"
	"log/slog"
	"time"

	"altair/game/world"
	"altair/net/live"
	"altair/ui/cli/internal/logbook"
	"altair/ui/cli/internal/report"
	"altair/ui/internal/home"
)

// roundInterval is shorter than any visit or run, and long enough to cost an idle server nothing.
const roundInterval = 200 * time.Millisecond

// steward keeps a server's log, its status lines and its file up with its game.
type steward struct {
	game     *live.Game
	saved    *home.Server
	queue    *report.Queue
	statuses <-chan time.Time // nil for none

	page    logbook.Page
	serving bool
	broker  live.Broker
}

// keep returns once the game has ended, which it does by itself only in failure.
func (k *steward) keep(ctx context.Context) error {
	for rounds := time.Tick(roundInterval); ; {
		select {
		case <-rounds:
			k.look()
		case <-k.statuses:
			k.queue.Post(k.status())
		case <-ctx.Done():
			k.stop()
			return nil
		case <-k.game.Done():
			if failure := k.game.Status().Failure; failure != nil {
				return failure
			}
			return nil
		}
	}
}

func (k *steward) stop() {
	if k.look(); k.page.Players() > 0 {
		slog.Info("handing the session to its players", "players", k.page.Players())
	}
	k.game.Leave()
	<-k.game.Done()
	slog.Info("stopped")
}

func (k *steward) look() {
	status, earlier := k.game.Status(), k.page
	if !k.serving && status.Hosting {
		k.serving = true
		slog.Info("serving", "port", status.Port)
	}
	k.game.Confirmed(func(w *world.World) { k.page = logbook.Read(w, status.Session) })
	k.page.Tell(slog.Default(), earlier)
	k.noteBroker(status.Broker)

	// The leader may replace the code, and a restart must find the party under the new one.
	if status.Code != k.saved.Code() {
		slog.Info("the leader replaced the invite code")
		k.queue.Post(report.NewLobby(status.Code, status.Port))
		if err := k.saved.SetCode(status.Code); err != nil {
			slog.Error("the new code will not outlast a restart", "cause", err)
		}
	}
}

func (k *steward) noteBroker(now live.Broker) {
	switch before := k.broker; {
	case now == live.BrokerReached && before != now:
		slog.Info("a broker is reached, so the code works from other homes")
	case before == live.BrokerReached && before != now:
		slog.Warn("no broker is reached, so the code works only on this network")
	}
	k.broker = now
}

func (k *steward) status() report.Status {
	status := k.game.Status()
	line := report.NewStatus(report.Counters{Resyncs: status.Resyncs}, status.RoundTrip)
	k.game.Confirmed(line.DescribeServed)
	return line
}

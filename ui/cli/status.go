package cli

import (
	"log/slog"
	"sync"
	"time"

	"altair/data/fixed"
	"altair/game/world"
	"altair/net/sessionrunner"
	"altair/net/signalling"
	"altair/net/voice"
	"altair/ui/cli/internal/output"
	"altair/ui/internal/client"
)

// printSessionEvents prints a game's invite code and checksums as they arrive.
func printSessionEvents(options *sessionrunner.Options, queue *output.Queue) {
	options.OnHosting = func(code signalling.InviteCode, port int) { queue.Post(output.NewLobby(code, port)) }
	options.OnChecksum = func(tick fixed.Ticks, sum world.Checksum) { queue.Post(output.NewChecksum(tick, sum)) }
}

// statusReporter prints status lines for the latest game of a launch, with counters for all its games.
type statusReporter struct {
	queue      *output.Queue
	timesDraws bool

	mu            sync.Mutex          // only the client's goroutine sets game, so it may read game without the lock
	game          *sessionrunner.Game // may have ended, and is nil before the first
	earlierTotals output.Counters
	drawTime      time.Duration // since the previous line
	frames        int
}

// setGame keeps only the counters of the previous game, which the client has left.
func (r *statusReporter) setGame(game *sessionrunner.Game) {
	r.mu.Lock()
	defer r.mu.Unlock()
	if r.game != nil {
		r.earlierTotals.Add(r.game.Status())
	}
	r.game = game
}

// totals counts all the games so far.
func (r *statusReporter) totals() output.Counters {
	totals := r.earlierTotals
	if r.game != nil {
		totals.Add(r.game.Status())
	}
	return totals
}

func (r *statusReporter) addDrawTime(took time.Duration) {
	r.mu.Lock()
	defer r.mu.Unlock()
	r.drawTime += took
	r.frames++
}

// startPrinting prints a line now and at each interval. Stopping prints one more, if the player is still in a game.
func (r *statusReporter) startPrinting(chat *voice.Chat, interval time.Duration) (stop func()) {
	post := func() {
		line, _ := r.statusLine(chat)
		r.queue.Post(line)
	}
	post()
	stopping := make(chan struct{})
	go func() {
		for ticks := time.Tick(interval); ; post() {
			select {
			case <-ticks:
			case <-stopping:
				return
			}
		}
	}()
	return func() {
		stopping <- struct{}{}
		if line, playing := r.statusLine(chat); playing {
			r.queue.Post(line)
		}
	}
}

func (r *statusReporter) statusLine(chat *voice.Chat) (line output.Status, playing bool) {
	r.mu.Lock()
	totals, game, meanDraw := r.earlierTotals, r.game, r.drawTime/time.Duration(max(r.frames, 1))
	r.drawTime, r.frames = 0, 0
	r.mu.Unlock()

	var latest sessionrunner.Status
	if game != nil {
		latest = game.Status()
		totals.Add(latest)
	}
	line, playing = output.NewStatus(totals, latest), client.IsPlaying(&latest.Status)
	if playing {
		game.WithConfirmedWorld(func(w *world.World) { line.FillForSeat(w, latest.Seats[0]) })
		line.MarkSpeaking(chat.SpeakingSeats())
	}
	if r.timesDraws {
		line.SetDrawTime(meanDraw)
	}
	return line, playing
}

// reachabilityLogger tells a host with no window where its code works, whenever that changes.
type reachabilityLogger struct{ lastLogged sessionrunner.Reachability }

func (r *reachabilityLogger) logChange(status sessionrunner.Status) {
	if !status.Hosting || status.Reach == sessionrunner.ReachUnknown || status.Reach == r.lastLogged {
		return
	}
	switch {
	case status.Reach == sessionrunner.ReachLAN:
		slog.Warn("no broker is in use, so the code works only on this network")
	case status.Reach == sessionrunner.ReachNoBroker:
		slog.Warn("no broker is reached, so the code works only on this network")
	case r.lastLogged == sessionrunner.ReachNoBroker: // log at the same level as the warning that this cancels
		slog.Warn("a broker is reached now, so the code works over the internet")
	default:
		slog.Info("a broker is reached, so the code works over the internet")
	}
	r.lastLogged = status.Reach
}

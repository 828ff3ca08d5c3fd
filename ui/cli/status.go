package cli

import (
	"sync"
	"time"

	"altair/data/fixed"
	"altair/game/world"
	"altair/net/invite"
	"altair/net/live"
	"altair/ui/cli/internal/report"
)

// printSessionEvents has a game's invite code and its checksums printed as they come.
func printSessionEvents(options *live.Options, queue *report.Queue) {
	options.OnHosting = func(code invite.Code, port int) { queue.Post(report.NewLobby(code, port)) }
	options.OnChecksum = func(tick fixed.Ticks, sum world.Checksum) { queue.Post(report.NewChecksum(tick, sum)) }
}

// statusReporter makes the status lines of whichever game is current.
type statusReporter struct {
	launcher *launcher
	draws    *drawTimer // nil without a window
}

// start posts a line now and at each interval. Stopping it posts one more, which says how things
// stood on leaving.
func (r statusReporter) start(queue *report.Queue, interval time.Duration) (stop func()) {
	queue.Post(r.statusLine())
	stopping := make(chan struct{})
	var ticking sync.WaitGroup
	ticking.Go(func() {
		for ticks := time.Tick(interval); ; {
			select {
			case <-ticks:
				queue.Post(r.statusLine())
			case <-stopping:
				return
			}
		}
	})
	return func() {
		close(stopping)
		ticking.Wait()
		if game := r.launcher.games.latest(); game != nil && isSeated(game.Status()) {
			queue.Post(r.statusLine())
		}
	}
}

func (r statusReporter) statusLine() report.Status {
	var latest live.Status
	game := r.launcher.games.latest()
	if game != nil {
		latest = game.Status()
	}
	line := report.NewStatus(r.launcher.games.totalCounters(), latest)
	if isSeated(latest) {
		game.WithConfirmedWorld(func(w *world.World) { line.FillForSeat(w, latest.Seats[0]) })
		line.MarkSpeaking(r.launcher.options.Voice.SpeakingSeats())
	}
	if r.draws != nil {
		line.SetDrawTime(r.draws.takeMean())
	}
	return line
}

// drawTimer averages the time in Draw.
type drawTimer struct {
	mu     sync.Mutex
	total  time.Duration
	frames int
}

func (d *drawTimer) add(took time.Duration) {
	d.mu.Lock()
	defer d.mu.Unlock()
	d.total += took
	d.frames++
}

// takeMean begins a new average.
func (d *drawTimer) takeMean() time.Duration {
	d.mu.Lock()
	defer d.mu.Unlock()
	mean := d.total / time.Duration(max(d.frames, 1))
	d.total, d.frames = 0, 0
	return mean
}

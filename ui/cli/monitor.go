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

// postNews has a game's invite code and its checksums printed as they come.
func postNews(options *live.Options, queue *report.Queue) {
	options.OnHosting = func(code invite.Code, port int) { queue.Post(report.NewLobby(code, port)) }
	options.OnCheck = func(tick fixed.Ticks, sum world.Checksum) { queue.Post(report.NewCheck(tick, sum)) }
}

// monitor makes the status lines of whichever game is current.
type monitor struct {
	launcher *launcher
	draws    *drawMeter // nil without a window
}

// report posts a line now and at each interval. Stopping it posts one more, which says how things
// stood on leaving.
func (m monitor) report(queue *report.Queue, interval time.Duration) (stop func()) {
	queue.Post(m.status())
	stopping := make(chan struct{})
	var ticking sync.WaitGroup
	ticking.Go(func() {
		for ticks := time.Tick(interval); ; {
			select {
			case <-ticks:
				queue.Post(m.status())
			case <-stopping:
				return
			}
		}
	})
	return func() {
		close(stopping)
		ticking.Wait()
		if game := m.launcher.games.latest(); game != nil && isSeated(game.Status()) {
			queue.Post(m.status())
		}
	}
}

func (m monitor) status() report.Status {
	var latest live.Status
	game := m.launcher.games.latest()
	if game != nil {
		latest = game.Status()
	}
	line := report.NewStatus(m.launcher.games.totals(), latest)
	if isSeated(latest) {
		game.Confirmed(func(w *world.World) { line.Describe(w, latest.Seats[0]) })
		line.MarkSpeaking(m.launcher.options.Voice.Speaking())
	}
	if m.draws != nil {
		line.SetDraw(m.draws.takeMean())
	}
	return line
}

// drawMeter averages the time in Draw.
type drawMeter struct {
	mu     sync.Mutex
	total  time.Duration
	frames int
}

func (d *drawMeter) add(took time.Duration) {
	d.mu.Lock()
	defer d.mu.Unlock()
	d.total += took
	d.frames++
}

// takeMean begins a new average.
func (d *drawMeter) takeMean() time.Duration {
	d.mu.Lock()
	defer d.mu.Unlock()
	mean := d.total / time.Duration(max(d.frames, 1))
	d.total, d.frames = 0, 0
	return mean
}

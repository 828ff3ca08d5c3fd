package cli

import (
	"sync"
	"time"

	"altair/game/world"
	"altair/net/live"
	"altair/ui/cli/internal/report"
)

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
		if game := m.launcher.current(); game != nil && isSeated(game.Status()) {
			queue.Post(m.status())
		}
	}
}

func (m monitor) status() report.Status {
	var totals report.Counters
	var game *live.Game
	var latest live.Status
	for _, game = range m.launcher.all() {
		latest = game.Status()
		totals.Resyncs += latest.Resyncs
		totals.Inputs += latest.Inputs
		totals.LateInputs += latest.LateInputs
	}
	line := report.NewStatus(totals, latest.RoundTrip)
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

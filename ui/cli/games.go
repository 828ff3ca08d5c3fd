package cli

import (
	"slices"
	"sync"

	"altair/net/live"
	"altair/ui/cli/internal/report"
)

// games is the latest game of a launch, and earlier ones until they have said their goodbyes. Then only
// their counters are kept, since a game holds whole worlds.
type games struct {
	mu    sync.Mutex
	held  []*live.Game // the latest last
	ended report.Counters
}

func (g *games) add(game *live.Game) {
	g.mu.Lock()
	defer g.mu.Unlock()
	g.held = slices.DeleteFunc(g.held, func(earlier *live.Game) bool {
		select {
		case <-earlier.Done():
			g.ended.Add(earlier.Status())
			return true
		default:
			return false
		}
	})
	g.held = append(g.held, game)
}

// latest may have ended, and is nil before the first.
func (g *games) latest() *live.Game {
	g.mu.Lock()
	defer g.mu.Unlock()
	if len(g.held) == 0 {
		return nil
	}
	return g.held[len(g.held)-1]
}

// totals is of every game since launch.
func (g *games) totals() report.Counters {
	g.mu.Lock()
	defer g.mu.Unlock()
	totals := g.ended
	for _, game := range g.held {
		totals.Add(game.Status())
	}
	return totals
}

// leave returns once all have ended.
func (g *games) leave() {
	g.mu.Lock()
	held := slices.Clone(g.held)
	g.mu.Unlock()
	for _, game := range held {
		game.Leave()
	}
	for _, game := range held {
		<-game.Done()
	}
}

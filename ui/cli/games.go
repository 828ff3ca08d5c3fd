package cli

import (
	"slices"
	"sync"

	"altair/net/live"
	"altair/ui/cli/internal/report"
)

// gameList is the latest game of a launch, and earlier ones until they have said their goodbyes. Then only
// their counters are kept, since a game holds whole worlds.
type gameList struct {
	mu          sync.Mutex
	active      []*live.Game // the latest last
	endedTotals report.Counters
}

func (g *gameList) add(game *live.Game) {
	g.mu.Lock()
	defer g.mu.Unlock()
	g.active = slices.DeleteFunc(g.active, func(previous *live.Game) bool {
		select {
		case <-previous.Done():
			g.endedTotals.Add(previous.Status())
			return true
		default:
			return false
		}
	})
	g.active = append(g.active, game)
}

// latest may have ended, and is nil before the first.
func (g *gameList) latest() *live.Game {
	g.mu.Lock()
	defer g.mu.Unlock()
	if len(g.active) == 0 {
		return nil
	}
	return g.active[len(g.active)-1]
}

// totalCounters is of every game since launch.
func (g *gameList) totalCounters() report.Counters {
	g.mu.Lock()
	defer g.mu.Unlock()
	totals := g.endedTotals
	for _, game := range g.active {
		totals.Add(game.Status())
	}
	return totals
}

// leaveAll returns once all have ended.
func (g *gameList) leaveAll() {
	g.mu.Lock()
	active := slices.Clone(g.active)
	g.mu.Unlock()
	for _, game := range active {
		game.Leave()
	}
	for _, game := range active {
		<-game.Done()
	}
}

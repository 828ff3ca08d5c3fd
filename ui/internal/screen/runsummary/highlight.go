package runsummary

import (
	"fmt"
	"image"
	"slices"

	"altair/data/fixed"
	"altair/game/world"
	"altair/ui/internal/canvas"
	"altair/ui/internal/widget"
	"altair/ui/internal/words"
)

const highlightsWidth, highlightHeight = 200, 25

// highlight is something that one player did more of than any other.
type highlight struct {
	icon, title, text string
	seat              world.SeatID
}

// findHighlights puts first what is most about the reader. A tie is no highlight.
func findHighlights(w *world.World, party world.SeatSet, viewer world.SeatID) (all []highlight) {
	consider := func(icon, title, format string, score func(*world.Hero) int64) {
		var scores []int64
		for id := range party.All() {
			scores = append(scores, score(&w.Heroes[id]))
		}
		best := slices.Max(scores)
		if at := slices.Index(scores, best); best > 0 && !slices.Contains(scores[at+1:], best) {
			all = append(all, highlight{icon, title, fmt.Sprintf(format, words.WithCommas(best)), party.Nth(int32(at))})
		}
	}
	consider("award-record", "Deadliest", "%s slain", func(h *world.Hero) int64 { return int64(h.RunStats.Kills) })
	consider("award-nemesis", "Your nemesis", "killed you x%s", func(h *world.Hero) int64 { return int64(h.RunStats.KillsBySeat[viewer]) })
	consider("award-target", "Your target", "fell to you x%s", func(h *world.Hero) int64 { return int64(w.Heroes[viewer].RunStats.KillsBySeat[h.Seat]) })
	consider("award-turncoat", "Turncoat", "betrayed x%s", func(h *world.Hero) int64 { return int64(h.RunStats.Betrayals) })
	consider("award-medic", "Medic", "%s HP healed", func(h *world.Hero) int64 { return int64(h.RunStats.Healing) })
	consider("award-damage", "Wrecker", "%s damage", func(h *world.Hero) int64 { return totalDamage(h) / int64(fixed.One) })
	consider("award-coins", "Orb hunter", "%s taken", func(h *world.Hero) int64 { return int64(h.RunStats.Orbs) })
	consider("award-guardian", "Right hand", "assisted x%s", func(h *world.Hero) int64 { return int64(h.RunStats.Assists) })
	consider("award-most-downed", "Grave Tester", "fell x%s", func(h *world.Hero) int64 { return int64(h.RunStats.Downs) })
	return all
}

func (r *Report) drawHighlights(c *canvas.Canvas, box image.Rectangle) {
	drawPanelTitle(c, &box, "Highlights", "")
	all := findHighlights(r.world, r.party, r.seat)
	if len(all) == 0 {
		c.DrawText(box, canvas.Body.WithColor(canvas.Muted).Centered(), "Nobody stood out.")
	}
	for _, h := range all[:min(len(all), box.Dy()/highlightHeight)] {
		row, ink := canvas.CutTop(&box, highlightHeight), widget.NameColor(c, r.world, h.seat)
		canvas.CutBottom(&row, 2)
		c.Fill(row, canvas.Fade(ink, 0.1))
		c.DrawSprite(canvas.CutLeft(&row, 24), "icon/"+h.icon)
		canvas.CutRight(&row, widget.Gap)
		c.DrawText(canvas.CutTop(&row, 12), canvas.Body.WithColor(canvas.Gold), h.title)
		c.DrawText(canvas.CutRight(&row, c.TextWidth(canvas.Body, h.text)+2), canvas.Body.WithColor(canvas.Plain).RightAligned(), h.text)
		c.DrawText(row, canvas.Body.WithColor(ink), r.world.Seats[h.seat].Name.String())
	}
}

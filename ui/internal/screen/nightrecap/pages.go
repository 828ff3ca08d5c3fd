package nightrecap

import (
	"image"
	"slices"
	"strings"

	"altair/game/history"
	"altair/ui/internal/canvas"
	"altair/ui/internal/save/archive"
	"altair/ui/internal/widget"
	"altair/ui/internal/words"
)

// page is one tab of the history: a table, or a word on why it is empty.
type page struct {
	title               string
	columns             []string
	rowCount, rowHeight int
	drawRow             func(c *canvas.Canvas, row image.Rectangle, i int)
	openRow             func(i int) // nil if a row leads nowhere

	emptyIcon, emptyTitle, emptyText string
}

func (h *historyScreen) buildPages(past *archive.Summary) []page {
	return []page{h.nightsPage(past), h.bestsPage(past.Bests), h.friendsPage(past.Friends)}
}

func (h *historyScreen) nightsPage(past *archive.Summary) page {
	latest := func(i int) *history.Night { return &past.Nights[len(past.Nights)-1-i] }
	return page{
		title:    words.Pluralize(int32(len(past.Nights)), "night") + ", " + words.Pluralize(int32(past.Runs), "run"),
		rowCount: len(past.Nights), rowHeight: 26, columns: []string{"Best time"},
		drawRow:   func(c *canvas.Canvas, row image.Rectangle, i int) { h.drawNight(c, row, latest(i)) },
		openRow:   func(i int) { h.Open(h.newRecap(formatLongDate(latest(i).StartTime()), *latest(i))) },
		emptyIcon: "icon/menu-history", emptyTitle: "No nights yet", emptyText: "Play a run, alone or with friends, and it is written down here.",
	}
}

func (h *historyScreen) drawNight(c *canvas.Canvas, row image.Rectangle, n *history.Night) {
	const maxFaces, maxMarks, mark = 8, 20, 5
	if best := n.BestRun(); best != nil {
		drawCells(c, &row, canvas.Heading.WithColor(canvas.Bright), history.FormatClock(best.Seconds))
	} else {
		drawCells(c, &row, canvas.Body.WithColor(canvas.Faint), "-")
	}
	canvas.CutLeft(&row, canvas.Padding)
	date, marks := splitTwoLines(canvas.CutLeft(&row, 132))
	c.DrawText(date, canvas.Heading.WithColor(canvas.Gold), formatShortDate(n.StartTime()))
	for i := range min(len(n.Runs), maxMarks) {
		_, ink := outcomeLabel(&n.Runs[i])
		c.Fill(canvas.Centered(canvas.CutLeft(&marks, mark), mark-1, mark-1), ink)
	}
	totals := n.Totals()
	var friends []string
	for i := range totals {
		player := &totals[i].Latest
		if i < maxFaces {
			c.DrawSprite(canvas.CutRight(&row, faceSize+1), "face/"+classByKey(h.Rules, player.Class).Look)
		}
		if !player.IsLocal {
			friends = append(friends, player.Name)
		}
	}
	company, summary := splitTwoLines(row)
	if len(friends) == 0 {
		c.DrawText(company, canvas.Body.WithColor(canvas.Plain), "Alone")
	} else {
		c.DrawText(company, canvas.Body.WithColor(canvas.Bright), "With "+strings.Join(friends, ", "))
	}
	c.DrawText(summary, canvas.Body.WithColor(canvas.Muted), nightSummaryText(n)+separator+gameTypeNames(h.Rules, n))
}

// bestsPage lists every class, once any has a best.
func (h *historyScreen) bestsPage(bests history.Bests) page {
	p := page{
		title: "Your bests with each class", rowHeight: 30,
		emptyIcon: "icon/award-record", emptyTitle: "No bests yet", emptyText: "Any run of Survival that pays can set one. Practice and edited rules do not.",
	}
	if len(bests) > 0 {
		p.rowCount = len(h.Rules.Classes)
	}
	for _, feat := range history.BestCategories {
		p.columns = append(p.columns, feat.Title)
	}
	p.drawRow = func(c *canvas.Canvas, row image.Rectangle, i int) {
		class, name := &h.Rules.Classes[i], canvas.Heading.WithColor(canvas.Muted)
		for _, feat := range slices.Backward(history.BestCategories) {
			best, style, valueText := bests.Get(class.Key, feat.Key), canvas.Body.WithColor(canvas.Faint), "-"
			if best.Run != "" {
				style.Color, name.Color, valueText = canvas.Plain, canvas.Bright, feat.FormatValue(best.Value)
				if !slices.ContainsFunc(bests, func(b history.Best) bool { return b.Category == feat.Key && b.Value > best.Value }) {
					style.Color = canvas.Gold
				}
			}
			drawCells(c, &row, style, valueText)
		}
		canvas.CutLeft(&row, widget.Gap)
		drawClassPortrait(c, &row, class, canvas.Muted)
		c.DrawText(row, name, class.Name)
	}
	return p
}

func (h *historyScreen) friendsPage(friends []history.Friend) page {
	height, rivals := 26, slices.ContainsFunc(friends, func(f history.Friend) bool { return f.Rivalry.Matches > 0 })
	if rivals {
		height += rivalryHeight
	}
	return page{
		title: "Together with each friend", rowCount: len(friends), rowHeight: height,
		columns: []string{"Nights", "Runs", "Clears", "Best time", "Played", "Their kills", "Rescues"},
		drawRow: func(c *canvas.Canvas, row image.Rectangle, i int) {
			f := &friends[i]
			if rivals {
				drawRivalry(c, canvas.CutBottom(&row, rivalryHeight), f)
			}
			drawCells(c, &row, canvas.Body.WithColor(canvas.Plain), words.WithCommas(f.Nights), words.WithCommas(f.Runs),
				words.WithCommas(f.Wins), history.FormatClock(f.LongestRun), formatDuration(f.Seconds), words.WithCommas(f.Kills), words.WithCommas(f.Rescues))
			canvas.CutLeft(&row, widget.Gap)
			drawClassPortrait(c, &row, classByKey(h.Rules, f.Latest.Class), canvas.Muted)
			name, seen := splitTwoLines(row)
			c.DrawText(name, canvas.Heading.WithColor(canvas.Bright), f.Latest.Name)
			c.DrawText(seen, canvas.Body.WithColor(canvas.Muted), "Last played "+formatShortDate(f.LastSeen))
		},
		emptyIcon: "icon/menu-friends", emptyTitle: "No friends here yet", emptyText: "Host a game or join one, and all that you do together adds up here.",
	}
}

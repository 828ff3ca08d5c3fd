package recap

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
	title           string
	columns         []string
	rows, rowHeight int
	draw            func(c *canvas.Canvas, row image.Rectangle, i int)
	open            func(i int) // nil if a row leads nowhere

	icon, none, advice string
}

func (h *historySheet) write(past *archive.Past) []page {
	return []page{h.nightsPage(past), h.bestsPage(past.Bests), h.friendsPage(past.Friends)}
}

func (h *historySheet) nightsPage(past *archive.Past) page {
	latest := func(i int) *history.Night { return &past.Nights[len(past.Nights)-1-i] }
	return page{
		title: words.Counting(int32(len(past.Nights)), "night") + ", " + words.Counting(int32(past.Runs), "run"),
		rows:  len(past.Nights), rowHeight: 26, columns: []string{"Best time"},
		draw: func(c *canvas.Canvas, row image.Rectangle, i int) { h.drawNight(c, row, latest(i)) },
		open: func(i int) { h.Open(h.recap(longDate(latest(i).Began()), *latest(i))) },
		icon: "icon/menu-history", none: "No nights yet", advice: "Play a run, alone or with friends, and it is written down here.",
	}
}

func (h *historySheet) drawNight(c *canvas.Canvas, row image.Rectangle, n *history.Night) {
	const mostFaces, mostMarks, mark = 8, 20, 5
	if best := n.Best(); best != nil {
		drawCells(c, &row, canvas.Heading.In(canvas.Bright), history.Clock(best.Seconds))
	} else {
		drawCells(c, &row, canvas.Body.In(canvas.Faint), "-")
	}
	canvas.CutLeft(&row, canvas.Padding)
	date, marks := twoLines(canvas.CutLeft(&row, 132))
	c.Text(date, canvas.Heading.In(canvas.Gold), shortDate(n.Began()))
	for i := range min(len(n.Runs), mostMarks) {
		_, ink := outcomeOf(&n.Runs[i])
		c.Fill(canvas.Centred(canvas.CutLeft(&marks, mark), mark-1, mark-1), ink)
	}
	totals := n.Totals()
	var friends []string
	for i := range totals {
		player := &totals[i].Latest
		if i < mostFaces {
			c.Sprite(canvas.CutRight(&row, faceSize+1), "face/"+classOf(h.Rules, player.Class).Look)
		}
		if !player.Own {
			friends = append(friends, player.Name)
		}
	}
	company, sum := twoLines(row)
	if len(friends) == 0 {
		c.Text(company, canvas.Body.In(canvas.Plain), "Alone")
	} else {
		c.Text(company, canvas.Body.In(canvas.Bright), "With "+strings.Join(friends, ", "))
	}
	c.Text(sum, canvas.Body.In(canvas.Muted), sumOf(n)+separator+typesOf(h.Rules, n))
}

// bestsPage lists every class, once any has a best.
func (h *historySheet) bestsPage(bests history.Bests) page {
	p := page{
		title: "Your bests with each class", rowHeight: 30,
		icon: "icon/award-record", none: "No bests yet", advice: "Any run of Survival that pays can set one. Practice and edited rules do not.",
	}
	if len(bests) > 0 {
		p.rows = len(h.Rules.Classes)
	}
	for _, feat := range history.Feats {
		p.columns = append(p.columns, feat.Title)
	}
	p.draw = func(c *canvas.Canvas, row image.Rectangle, i int) {
		class, name := &h.Rules.Classes[i], canvas.Heading.In(canvas.Muted)
		for _, feat := range slices.Backward(history.Feats) {
			best, style, figure := bests.Of(class.Key, feat.Key), canvas.Body.In(canvas.Faint), "-"
			if best.Run != "" {
				style.Ink, name.Ink, figure = canvas.Plain, canvas.Bright, feat.Figure(best.Value)
				if !slices.ContainsFunc(bests, func(b history.Best) bool { return b.Feat == feat.Key && b.Value > best.Value }) {
					style.Ink = canvas.Gold
				}
			}
			drawCells(c, &row, style, figure)
		}
		canvas.CutLeft(&row, widget.Gap)
		drawLikeness(c, &row, class, canvas.Muted)
		c.Text(row, name, class.Name)
	}
	return p
}

func (h *historySheet) friendsPage(friends []history.Friend) page {
	height, rivals := 26, slices.ContainsFunc(friends, func(f history.Friend) bool { return f.Rivalry.Matches > 0 })
	if rivals {
		height += rivalryHeight
	}
	return page{
		title: "Together with each friend", rows: len(friends), rowHeight: height,
		columns: []string{"Nights", "Runs", "Clears", "Best time", "Played", "Their kills", "Rescues"},
		draw: func(c *canvas.Canvas, row image.Rectangle, i int) {
			f := &friends[i]
			if rivals {
				drawRivalry(c, canvas.CutBottom(&row, rivalryHeight), f)
			}
			drawCells(c, &row, canvas.Body.In(canvas.Plain), words.Grouped(f.Nights), words.Grouped(f.Runs),
				words.Grouped(f.Wins), history.Clock(f.Longest), span(f.Seconds), words.Grouped(f.Kills), words.Grouped(f.Rescues))
			canvas.CutLeft(&row, widget.Gap)
			drawLikeness(c, &row, classOf(h.Rules, f.Latest.Class), canvas.Muted)
			name, seen := twoLines(row)
			c.Text(name, canvas.Heading.In(canvas.Bright), f.Latest.Name)
			c.Text(seen, canvas.Body.In(canvas.Muted), "Last played "+shortDate(f.LastSeen))
		},
		icon: "icon/menu-friends", none: "No friends here yet", advice: "Host a game or join one, and all that you do together adds up here.",
	}
}

package nightrecap

import (
	"image"
	"slices"

	"altair/data"
	"altair/data/msg"
	"altair/game/history"
	"altair/ui/internal/canvas"
	"altair/ui/internal/i18n"
	"altair/ui/internal/save/historystore"
	"altair/ui/internal/widget"
)

const cellWidth, rivalryHeight = 56, 14

// page is one tab of the history: a table, or the reason why it is empty.
type page struct {
	title               msg.Message
	columns             []widget.Column
	rowCount, rowHeight int
	drawRow             func(row image.Rectangle, i int)
	openRow             func(i int) // nil if the rows cannot be opened
	whenEmpty           placeholder
}

var bestTimeColumn = widget.NewColumn("history.best_time", cellWidth)

func (f Factory) buildPages(past *historystore.Summary) []page {
	return []page{f.nightsPage(past), f.bestsPage(past.Bests), f.friendsPage(past.Friends)}
}

// nightsPage lists the latest night first.
func (f Factory) nightsPage(past *historystore.Summary) page {
	night := func(i int) *history.Night { return &past.Nights[len(past.Nights)-1-i] }
	return page{
		title:    msg.New("common.list_comma", msg.New("history.night_count", len(past.Nights)), msg.New("recap.run_count", past.Runs)),
		rowCount: len(past.Nights), rowHeight: 30, columns: []widget.Column{bestTimeColumn},
		drawRow:   func(row image.Rectangle, i int) { f.drawNight(row, night(i)) },
		openRow:   func(i int) { f.Open(f.newRecap(longDate.format(night(i).StartTime()), *night(i))) },
		whenEmpty: placeholder{historyIcon, "history.no_nights", "history.no_nights_advice"},
	}
}

func (f Factory) drawNight(row image.Rectangle, n *history.Night) {
	const maxFaces, maxMarks, markSize = 8, 20, 5
	c := f.Canvas
	if best := n.BestRun(); best != nil {
		bestTimeColumn.DrawCell(c, &row, canvas.Heading.WithColor(canvas.Bright), history.FormatClock(best.Seconds))
	} else {
		bestTimeColumn.DrawCell(c, &row, canvas.Body.WithColor(canvas.Faint), "-")
	}
	canvas.CutLeft(&row, canvas.Padding)
	date, marks := splitTwoLines(canvas.CutLeft(&row, 132))
	c.DrawText(date, canvas.Heading.WithColor(canvas.Gold), i18n.Text(shortDate.format(n.StartTime())))
	var gameTypes, stages, friends []string
	for i := range n.Runs {
		if _, clr := outcomeLabel(&n.Runs[i]); i < maxMarks {
			c.Fill(canvas.Centered(canvas.CutLeft(&marks, markSize), markSize-1, markSize-1), clr)
		}
		if name := gameTypeName(f.Rules, &n.Runs[i]); !slices.Contains(gameTypes, name) {
			gameTypes = append(gameTypes, name)
		}
		if name := mapName(f.Rules, n.Runs[i].Map); n.Runs[i].Kind == history.Survival && !slices.Contains(stages, name) {
			stages = append(stages, name)
		}
	}
	upper, lower := splitTwoLines(row)
	faces := image.Rect(upper.Min.X, upper.Max.Y-widget.FaceSize, upper.Max.X, upper.Max.Y) // clear of the lower line
	for i, total := range n.Totals() {
		if i < maxFaces {
			c.DrawSprite(canvas.CutRight(&faces, widget.FaceSize+1), "face/"+classByKey(f.Rules, total.Latest.Class).Look)
		}
		if !total.Latest.IsLocal {
			friends = append(friends, total.Latest.Name)
		}
	}
	upper.Max.X = faces.Max.X - widget.Gap
	if len(friends) == 0 {
		c.DrawText(upper, canvas.Body.WithColor(canvas.Plain), i18n.T("history.alone"))
	} else {
		c.DrawText(upper, canvas.Body.WithColor(canvas.Bright), companyText(c, upper, friends))
	}
	c.DrawInline(&lower, canvas.Body.WithColor(canvas.Muted), nightTotalsText(n)+separator)
	c.DrawText(lower, canvas.Body.WithColor(canvas.Muted), widget.ShortenList(c, lower, append(gameTypes, stages...)))
}

// companyText names as many friends as fit on a line, and counts the rest.
func companyText(c *canvas.Canvas, line image.Rectangle, friends []string) string {
	texts := []string{i18n.T("history.with_friends", i18n.List(friends...))}
	for named := min(len(friends)-1, data.MaxSeats); named > 0; named-- {
		texts = append(texts, i18n.T("history.with_friends_and_more", i18n.List(friends[:named]...), len(friends)-named))
	}
	return c.FirstTextThatFits(line, texts...)
}

// bestsPage has a row for each class that has been played on each stage. A stage's highest value in each column is gold.
func (f Factory) bestsPage(bests history.Bests) page {
	rows := bests.Rows(f.Rules)
	p := page{
		title: msg.New("history.bests_title"), rowCount: len(rows), rowHeight: 30,
		whenEmpty: placeholder{"icon/award-record", "history.no_bests", "history.no_bests_advice"},
	}
	for _, category := range history.BestCategories {
		p.columns = append(p.columns, widget.NewColumn(category.Title, cellWidth))
	}
	p.drawRow = func(row image.Rectangle, i int) {
		c, stage, class := f.Canvas, rows[i].Stage, classByKey(f.Rules, rows[i].Class)
		for k, category := range slices.Backward(history.BestCategories) {
			best, style, text := bests.Get(stage, rows[i].Class, category.Key), canvas.Body.WithColor(canvas.Faint), "-"
			if best.Run != "" {
				style.Color, text = canvas.Plain, i18n.Text(history.FormatBest(category.Key, best.Value))
				isHigher := func(b history.Best) bool { return b.Map == stage && b.Category == category.Key && b.Value > best.Value }
				if !slices.ContainsFunc(bests, isHigher) {
					style.Color = canvas.Gold
				}
			}
			p.columns[k].DrawCell(c, &row, style, text)
		}
		drawRowPicture(c, &row, class)
		upper, lower := splitTwoLines(row)
		c.DrawText(upper, canvas.Heading.WithColor(canvas.Bright), i18n.Content(class.Name))
		c.DrawText(lower, canvas.Body.WithColor(canvas.Info), mapName(f.Rules, stage))
	}
	return p
}

func drawRowPicture(c *canvas.Canvas, row *image.Rectangle, class *data.Class) {
	canvas.CutLeft(row, widget.Gap)
	widget.DrawClassPicture(c, row, class, canvas.Muted)
	canvas.CutLeft(row, widget.Gap)
}

var friendColumns = []widget.Column{
	widget.NewColumn("history.nights", cellWidth), widget.NewColumn("history.runs", cellWidth),
	widget.NewColumn("history.clears", cellWidth), bestTimeColumn, widget.NewColumn("history.played", cellWidth),
	widget.NewColumn("history.their_kills", cellWidth), widget.NewColumn("recap.rescues", cellWidth),
}

func (f Factory) friendsPage(friends []history.Friend) page {
	height, hasRivals := 26, slices.ContainsFunc(friends, func(f history.Friend) bool { return f.Rivalry.Matches > 0 })
	if hasRivals {
		height += rivalryHeight
	}
	return page{
		title: msg.New("history.friends_title"), rowCount: len(friends), rowHeight: height, columns: friendColumns,
		drawRow: func(row image.Rectangle, i int) {
			if hasRivals {
				drawRivalry(f.Canvas, canvas.CutBottom(&row, rivalryHeight), &friends[i])
			}
			f.drawFriend(row, &friends[i])
		},
		whenEmpty: placeholder{"icon/menu-friends", "history.no_friends", "history.no_friends_advice"},
	}
}

func (f Factory) drawFriend(row image.Rectangle, friend *history.Friend) {
	c := f.Canvas
	for i, text := range slices.Backward([]string{
		i18n.Number(friend.Nights), i18n.Number(friend.Runs), i18n.Number(friend.Clears), friend.FormatLongestRun(),
		formatDuration(friend.Seconds), i18n.Number(friend.All.EnemyKills), i18n.Number(friend.All.Rescues),
	}) {
		friendColumns[i].DrawCell(c, &row, canvas.Body.WithColor(canvas.Plain), text)
	}
	drawRowPicture(c, &row, classByKey(f.Rules, friend.Latest.Class))
	upper, lower := splitTwoLines(row)
	c.DrawText(upper, canvas.Heading.WithColor(canvas.Bright), friend.Latest.Name)
	c.DrawText(lower, canvas.Body.WithColor(canvas.Muted), i18n.T("history.last_played", shortDate.format(friend.LastSeen)))
}

// drawRivalry shows the local player's wins and kills against a friend's, over all their nights.
func drawRivalry(c *canvas.Canvas, line image.Rectangle, f *history.Friend) {
	const barWidth = 190
	line = line.Inset(2)
	c.Fill(line, canvas.Fade(canvas.Dark, 0.4))
	canvas.CutLeft(&line, widget.Gap)
	if f.Rivalry.Matches == 0 {
		c.DrawText(line, canvas.Body.WithColor(canvas.Faint), i18n.T("history.no_rivalry"))
		return
	}
	drawSplitBar(c, canvas.CutRight(&line, barWidth), "recap.kills", f.Matches.DeathsByLocal, f.Matches.KillsOfLocal)
	drawSplitBar(c, canvas.CutRight(&line, barWidth), "recap.wins", int64(f.Rivalry.OwnWins), int64(f.Rivalry.TheirWins))
	c.DrawInline(&line, canvas.Body.WithColor(canvas.Amber), i18n.T("history.rivalry")+"  ")
	c.DrawText(line, canvas.Body.WithColor(canvas.Plain), i18n.T("history.match_count", f.Rivalry.Matches))
}

// drawSplitBar divides a bar between the local player and the friend.
func drawSplitBar(c *canvas.Canvas, line image.Rectangle, title msg.ID, own, theirs int64) {
	c.DrawInline(&line, canvas.Body.WithColor(canvas.Muted), i18n.T(title))
	ownText := i18n.T("history.own_count", own)
	c.DrawText(canvas.CutLeft(&line, max(38, c.TextWidth(canvas.Body, ownText)+2)), canvas.Body.WithColor(canvas.Good).RightAligned(), ownText)
	c.DrawText(canvas.CutRight(&line, 56), canvas.Body.WithColor(canvas.Bad), i18n.T("history.their_count", theirs))
	bar := canvas.Centered(line, line.Dx()-2*widget.Gap, 4)
	own, theirs = max(own, 0), max(theirs, 0)
	if own+theirs == 0 {
		c.Fill(bar, canvas.Faint)
		return
	}
	c.Fill(canvas.CutLeft(&bar, int(int64(bar.Dx())*own/(own+theirs))), canvas.Good)
	c.Fill(bar, canvas.Bad)
}

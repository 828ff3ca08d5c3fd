package nightrecap

import (
	"image"
	"slices"

	"altair/assets"
	"altair/data"
	"altair/data/msg"
	"altair/game/history"
	"altair/game/world"
	"altair/ui/internal/canvas"
	"altair/ui/internal/i18n"
	"altair/ui/internal/menu"
	"altair/ui/internal/widget"
)

const (
	posterWidth                              = canvas.Width - 2*pictureMargin
	runsWidth, runHeight, runGap             = 216, 23, 1
	awardColumns, awardBorder, awardIconSize = 3, 3, 36
	textRowHeight, faceRowHeight             = 11, widget.FaceSize
)

// poster lays out and draws a night, the same way in the window as in its picture. The night must have a run.
type poster struct {
	c           *canvas.Canvas
	rules       *data.Rules
	night       history.Night
	playerCount int
	partyPage   int // of a party too large for its panel; it wraps round
	awards      []history.Award
	shownAwards []history.Award // all of them, or one page
	records     history.Bests
}

func (f Factory) newPoster(n history.Night) poster {
	awards := n.Awards()
	return poster{
		c: f.Canvas, rules: f.Rules, night: n, playerCount: len(n.Totals()), awards: awards, shownAwards: awards, records: n.BrokenRecords(),
	}
}

type posterLayout struct{ awards, runs, party, records image.Rectangle }

func rowCount(count, columns int) int { return (count + columns - 1) / columns }

// height is enough for everything, up to a limit on the runs, players and records.
func (p *poster) height() int {
	const maxRuns, maxPlayers, maxRecords = 12, 24, 40
	party := partyHeight(min(p.playerCount, maxPlayers)) + p.recordsHeight(min(len(p.records), maxRecords))
	return p.awardsHeight() + max(runsHeight(min(len(p.night.Runs), maxRuns)), party)
}

// layOut shrinks the records before it makes the party's rows too thin for their faces.
func (p *poster) layOut(room image.Rectangle) (l posterLayout) {
	l.awards = canvas.CutTop(&room, p.awardsHeight())
	l.runs = canvas.CutLeft(&room, runsWidth)
	canvas.CutLeft(&room, menu.PanelGap)
	if len(p.records) > 0 {
		spare := room.Dy() - panelHeight(p.playerCount*faceRowHeight)
		l.records = canvas.CutBottom(&room, max(min(p.recordsHeight(len(p.records)), spare), p.recordsHeight(1)))
		canvas.CutTop(&l.records, menu.PanelGap)
	}
	l.party = room
	return l
}

// drawTitle draws the title over the night's totals.
func (p *poster) drawTitle(box image.Rectangle, title msg.Message, align canvas.Align) {
	box = canvas.Centered(box, box.Dx(), 22)
	p.c.DrawText(canvas.CutTop(&box, 12), canvas.Style{Font: canvas.Heading, Color: canvas.Gold, Align: align}, i18n.Text(title))
	p.c.DrawText(box, canvas.Style{Color: canvas.Plain, Align: align}, nightTotalsText(&p.night))
}

// awardsHeight gives every card room for the longest description, and for at least two lines.
func (p *poster) awardsHeight() int {
	const width = (posterWidth+menu.PanelGap)/awardColumns - menu.PanelGap - 2*awardBorder - awardIconSize - widget.Gap
	text := 2 * canvas.LineHeight
	for _, award := range p.awards {
		text = max(text, p.c.ParagraphHeight(canvas.Body, width, i18n.Text(award.Description)))
	}
	return rowCount(len(p.shownAwards), awardColumns) * (2*awardBorder + 2*textRowHeight + text + menu.PanelGap)
}

// drawAwards spreads the awards evenly over the rows, and each row fills the width.
func (p *poster) drawAwards(room image.Rectangle) {
	count := len(p.shownAwards)
	rows := max(rowCount(count, awardColumns), 1)
	columns := rowCount(count, rows)
	canvas.CutBottom(&room, menu.PanelGap)
	for i := range count {
		row := canvas.Row(room, i/columns, rows, menu.PanelGap)
		drawAward(p.c, canvas.Column(row, i%columns, min(columns, count-i/columns*columns), menu.PanelGap), &p.shownAwards[i])
	}
}

func drawAward(c *canvas.Canvas, box image.Rectangle, award *history.Award) {
	clr := widget.SeatColor(c, world.SeatID(award.Winner.Seat))
	c.DrawRaisedTile(box, canvas.Mix(assets.Night[1], clr, 0.12), canvas.Mix(assets.Night[2], clr, 0.55))
	box = box.Inset(awardBorder)
	c.DrawSpriteWith(canvas.CutLeft(&box, awardIconSize), canvas.SpriteOptions{Name: "icon/" + award.Icon, Zoom: 2})
	canvas.CutLeft(&box, widget.Gap)
	c.DrawText(canvas.CutTop(&box, textRowHeight), canvas.Heading.WithColor(canvas.Gold), i18n.T(award.Title))
	name := canvas.CutTop(&box, textRowHeight)
	c.DrawInline(&name, canvas.Body.WithColor(clr), award.Winner.Name)
	if award.Scope != "" {
		c.DrawText(name, canvas.Body.WithColor(canvas.Muted), c.FirstTextThatFits(name, ", "+i18n.T(award.Scope), ""))
	}
	c.DrawParagraph(&box, canvas.Body.WithColor(canvas.Plain), i18n.Text(award.Description))
}

func runsHeight(rows int) int { return panelHeight(rows * (runHeight + runGap)) }

// drawRun underlines a Survival run with a bar that is full at the time limit.
func (p *poster) drawRun(row image.Rectangle, i int) {
	c, run, muted := p.c, &p.night.Runs[i], canvas.Body.WithColor(canvas.Muted)
	outcome, clr := outcomeLabel(run)
	c.DrawText(canvas.CutLeft(&row, 20), muted.Centered(), i18n.Number(i+1))
	canvas.CutRight(&row, widget.Gap)
	upper, lower := splitTwoLines(row)

	clock := canvas.Heading.WithColor(canvas.Bright)
	if len(p.night.Runs) > 1 && run == p.night.BestRun() {
		clock.Color = canvas.Gold
	}
	c.DrawInlineRight(&upper, clock, " "+history.FormatClock(run.Seconds))
	c.DrawInline(&upper, canvas.Body.WithColor(clr), outcome+" ")
	c.DrawText(upper, muted, widget.ShortenList(c, upper, runModifiers(p.rules, run)))

	c.DrawInlineRight(&lower, muted, " "+runResultText(run))
	c.DrawInline(&lower, canvas.Body.WithColor(canvas.Plain), gameTypeName(p.rules, run)+" ")
	c.DrawText(lower, muted, c.Shorten(lower, mapName(p.rules, run.Map)))
	if run.Kind != history.Survival {
		return
	}
	limit := float64(max(p.night.BestRun().Seconds, 1))
	if mode, err := p.rules.FindMode(run.Mode); err == nil && p.rules.Modes[mode].TimeLimit > 0 {
		limit = p.rules.Modes[mode].TimeLimit.Seconds().Float()
	}
	bar := canvas.Box(row.Min.X, row.Max.Y-2, row.Dx(), 1)
	c.Fill(bar, canvas.Dark)
	c.Fill(canvas.CutLeft(&bar, int(float64(bar.Dx())*min(max(float64(run.Seconds)/limit, 0), 1))), clr)
}

// recordsHeight includes the gap above the panel.
func (p *poster) recordsHeight(count int) int {
	if count == 0 {
		return 0
	}
	return menu.PanelGap + panelHeight(rowCount(count, p.recordColumns())*textRowHeight)
}

// recordColumns is two, unless a record is too wide for half of the panel.
func (p *poster) recordColumns() int {
	const half = (posterWidth - runsWidth - menu.PanelGap - 2*panelInset - widget.Gap) / 2
	for _, record := range p.records {
		if name, value, previous := p.recordText(record); p.c.TextWidth(canvas.Body, name+value+previous)+2 > half {
			return 1
		}
	}
	return 2
}

func (p *poster) recordText(record history.Best) (name, value, previous string) {
	class := msg.Content(classByKey(p.rules, record.Class).Name)
	name = i18n.T("recap.unknown_record", class, record.Category)
	if i := slices.IndexFunc(history.BestCategories, func(c history.BestCategory) bool { return c.Key == record.Category }); i >= 0 {
		name = i18n.T(history.BestCategories[i].RecordName, class)
	}
	previous = i18n.T("recap.previous_record", history.FormatBest(record.Category, record.Previous), mapName(p.rules, record.Map))
	return name + " ", i18n.Text(history.FormatBest(record.Category, record.Value)), " " + previous
}

// drawRecords names the local player, so that others who see the picture know whose records they are.
func (p *poster) drawRecords(box image.Rectangle) {
	if len(p.records) == 0 {
		return
	}
	c, columns := p.c, p.recordColumns()
	heading, room := drawPanel(c, box, i18n.T("recap.records", p.night.LocalName()))
	c.DrawSprite(canvas.CutRight(&heading, 16), "icon/award-record")
	shown := min(len(p.records), room.Dy()/textRowHeight*columns)
	if shown < len(p.records) {
		canvas.CutRight(&heading, widget.Gap)
		c.DrawInlineRight(&heading, canvas.Body.WithColor(canvas.Muted), i18n.T("common.and_more", len(p.records)-shown))
	}
	row := canvas.CutTop(&room, textRowHeight)
	for i, record := range p.records[:shown] {
		line := canvas.Column(row, i%columns, columns, widget.Gap).Add(image.Pt(2, i/columns*textRowHeight))
		name, value, previous := p.recordText(record)
		c.DrawInline(&line, canvas.Body.WithColor(canvas.Plain), name)
		c.DrawInline(&line, canvas.Body.WithColor(canvas.Good), value)
		c.DrawText(line, canvas.Body.WithColor(canvas.Muted), previous)
	}
}

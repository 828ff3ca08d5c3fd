// Package shop is the sheet where coins become upgrades and classes. What is for sale is in ware.go.
// Each ware has a tile on the shelves, and the one in focus is shown at length on the counter.
package shop

import (
	"image"

	"altair/data"
	"altair/game/profile"
	"altair/render/sound/cue"
	"altair/ui/internal/canvas"
	"altair/ui/internal/input"
	"altair/ui/internal/menu"
	"altair/ui/internal/widget"
)

const (
	columns      = 3
	counterWidth = 150

	boughtCue   cue.Name = "level-up"
	finishedCue cue.Name = "evolved"
	refundedCue cue.Name = "pickup/chest"
)

// Customer keeps a player's progress.
type Customer interface {
	Progress() profile.Progress
	Change(func(*profile.Progress))
}

// shop has a tile for each ware and one for the refund. They run down each column in turn, as a
// form's focus does.
type shop struct {
	*menu.Kit
	rules    *data.Rules
	customer Customer

	progress profile.Progress
	wares    []ware
	form     widget.Form
	shown    int           // the tile on the counter
	asking   *confirmation // nil unless a refund waits for a yes
	flourish flourish
	balance  int64 // as drawn: it rolls toward the coins
}

// New opens the shop at the prices of these rules.
func New(kit *menu.Kit, rules *data.Rules, customer Customer) menu.Sheet {
	return &shop{Kit: kit, rules: rules, customer: customer, balance: customer.Progress().Coins}
}

func (*shop) Name() string { return "shop" }

type layout struct{ header, shelves, counter, leave image.Rectangle }

func (s *shop) layout() (l layout) {
	page := s.Page()
	l.header = canvas.CutTop(&page, 36)
	canvas.CutTop(&page, menu.PanelGap)
	l.counter = canvas.CutRight(&page, counterWidth)
	canvas.CutRight(&page, menu.PanelGap)
	l.shelves = page
	inside := l.counter.Inset(canvas.Padding)
	l.leave = canvas.CutBottom(&inside, widget.ButtonHeight)
	return l
}

func (s *shop) refundTile() int { return len(s.wares) }

func (s *shop) rows() int { return s.refundTile()/columns + 1 }

func (s *shop) tile(i int) image.Rectangle {
	column := canvas.Column(s.layout().shelves.Inset(canvas.Padding), i/s.rows(), columns, widget.Gap)
	return canvas.Row(column, i%s.rows(), s.rows(), widget.Gap)
}

func (s *shop) Update(in *input.State) bool {
	s.takeStock()
	s.rollBalance()
	if s.asking != nil {
		s.awaitAnswer(in)
		return true
	}
	s.stepAcross(in.Repeated.Axis(input.Left, input.Right))
	s.form.Begin(in, s.Sounds)
	for i := range s.refundTile() + 1 {
		focused, pressed := s.form.Item(s.tile(i))
		if focused {
			s.shown = i
		}
		if pressed {
			s.choose(i)
		}
	}
	return !s.form.Button(s.layout().leave, "Close") && !s.WentBack(in)
}

func (s *shop) takeStock() {
	s.progress = s.customer.Progress()
	s.wares = stock(s.rules, &s.progress)
}

func (s *shop) rollBalance() {
	const lag = 6
	gap := s.progress.Coins - s.balance
	s.balance = s.progress.Coins - gap/lag*(lag-1)
}

// stepAcross moves the focus a column. The last one leads on to Close.
func (s *shop) stepAcross(step int) {
	if next := min(s.form.Focus+step*s.rows(), s.refundTile()+1); next >= 0 && next != s.form.Focus {
		s.form.Focus = next
		s.Sounds.Cue(cue.Move)
	}
}

func (s *shop) choose(tile int) {
	switch {
	case tile < s.refundTile():
		s.buy(tile)
	case s.progress.Spent > 0:
		s.ask()
	default:
		s.Sounds.Cue(cue.Error)
	}
}

func (s *shop) buy(tile int) {
	bought, price := false, s.wares[tile].price
	s.customer.Change(func(p *profile.Progress) { bought = s.wares[tile].buy(p) })
	if !bought {
		s.Sounds.Cue(cue.Error)
		return
	}
	s.takeStock()
	s.celebrate(tile, -price)
	if s.wares[tile].soldOut() {
		s.Sounds.Cue(finishedCue)
	} else {
		s.Sounds.Cue(boughtCue)
	}
}

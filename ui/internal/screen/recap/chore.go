package recap

import (
	"image"

	"altair/ui/internal/widget"
)

// Chore is work on the player's files. It runs in the background, and returns what to tell them.
type Chore struct {
	Label, About string
	Warning      string // if there is one, the button must be pressed twice
	Do           func() (string, error)
	Then         func() // unless nil, runs afterwards on the window's goroutine
}

// offer declares a chore's button.
func (h *historySheet) offer(box image.Rectangle, chore Chore) {
	pressed, warned := h.form.Button(box, chore.Label), h.chosen.Label == chore.Label
	if h.form.LastHasFocus() {
		h.about = chore.About
	}
	switch {
	case h.chore.Busy():
	case pressed && chore.Warning != "" && !warned:
		h.chosen, h.news = chore, widget.Warning(chore.Warning)
	case pressed:
		h.chosen, h.news = chore, widget.Progress("One moment...")
		h.chore.Start(func() widget.Banner { return newsOf(chore.Do()) })
	case warned && !h.form.LastHasFocus():
		h.chosen, h.news = Chore{}, widget.Banner{}
	}
}

// collectChore reads the history anew once a chore is done, since it may have brought in nights.
func (h *historySheet) collectChore() {
	news, ok := h.chore.Done()
	if !ok {
		return
	}
	if h.chosen.Then != nil {
		h.chosen.Then()
	}
	h.news, h.chosen = news, Chore{}
	h.cancel()
	h.read()
}

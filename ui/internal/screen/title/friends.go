package title

import (
	"cmp"
	"image"
	"slices"

	"altair/net/directory"
	"altair/net/signalling"
	"altair/render/sound/cue"
	"altair/ui/internal/action"
	"altair/ui/internal/canvas"
	"altair/ui/internal/i18n"
	"altair/ui/internal/input"
	"altair/ui/internal/menu"
	"altair/ui/internal/screen/join"
	"altair/ui/internal/widget"
)

const (
	maxFriendRows, friendRowHeight = 2, 28
	friendsHeadingHeight           = 12
	friendsInset                   = 5
)

// friendsPanel shows the friends' open lobbies, under the logo. Its rows are the form's last controls, so that a lobby
// that opens moves no focus, and Up from the first button reaches them.
type friendsPanel struct {
	shown   []directory.Listing
	more    int // the lobbies that there is no room for
	box     image.Rectangle
	focused int // the row that has the focus, or -1
}

func (p *friendsPanel) rowBox(i int) image.Rectangle {
	inside := p.box.Inset(friendsInset)
	return canvas.Box(inside.Min.X, inside.Min.Y+friendsHeadingHeight+i*(friendRowHeight+1), inside.Dx(), friendRowHeight)
}

// layOutFriends lines the panel up with the class picker, unless the notices push it up.
func (s *screen) layOutFriends(lobbies []directory.Listing) {
	p := &s.friends
	p.shown = lobbies[:min(len(lobbies), maxFriendRows)]
	p.more = len(lobbies) - len(p.shown)
	height := 2*friendsInset + friendsHeadingHeight + len(p.shown)*(friendRowHeight+1) - 1
	p.box = canvas.Box(s.middle.Min.X, min(s.picker.Box.Min.Y, s.noticesTop()-menu.PanelGap-height), s.middle.Dx(), height)
}

// updateFriends must come after the form's other controls. Its rows' indices in the form start at first.
func (s *screen) updateFriends(in *input.State, first int) {
	p, before := &s.friends, s.friends.shown
	s.layOutFriends(s.Games.FriendLobbies())
	if row := s.form.Focus - first; row >= 0 && row < len(before) {
		// The focus stays with its lobby. If that has closed, a press that was meant for it must not quit or join another.
		at := slices.IndexFunc(p.shown, func(l directory.Listing) bool { return l.Code == before[row].Code })
		if s.form.Focus = first + at; at < 0 {
			s.form.Focus = 0
		}
	}
	if len(before) == 0 && len(p.shown) > 0 {
		s.Sounds.Play(cue.Move)
	}
	p.focused = -1
	for i := range p.shown {
		lobby, box := &p.shown[i], p.rowBox(i)
		if s.form.IsAdjustableFocused() { // the tiers are drawn in its place, and must take no click
			box = image.Rectangle{}
		}
		focused, pressed := s.form.NamedItem(box, "title.join_friend", hostName(lobby))
		s.form.SetLastHelp(i18n.T("title.join_friend_help"))
		if focused {
			p.focused = i
		}
		if pressed || i == 0 && !s.form.IsTyping() && in.Consume(s.joinShortcut()) {
			s.needsClass(func() error { return s.Games.Join(signalling.JoinTarget{Code: lobby.Code}) })()
		}
	}
}

// joinShortcut joins the first lobby, wherever the focus is.
func (s *screen) joinShortcut() action.Action {
	if s.Keys.OnPad() {
		return action.AcceptJoinOnPad
	}
	return action.AcceptJoin
}

func hostName(lobby *directory.Listing) string {
	return cmp.Or(lobby.Host, i18n.T("join.empty_server"))
}

func (s *screen) drawFriends() {
	c, p := s.Canvas, &s.friends
	if len(p.shown) == 0 {
		return
	}
	c.DrawPanel(p.box)
	inside := p.box.Inset(friendsInset)
	heading := canvas.CutTop(&inside, friendsHeadingHeight-2)
	canvas.CutLeft(&heading, 2)
	c.DrawInline(&heading, canvas.Body.WithColor(canvas.Good), i18n.T("title.friends_hosting", len(p.shown)+p.more))
	if p.more > 0 {
		more := c.FirstTextThatFits(heading, i18n.T("title.more_friends", p.more), "")
		c.DrawText(heading, canvas.Body.WithColor(canvas.Muted).RightAligned(), more)
	}
	for i := range p.shown {
		s.drawFriendRow(i)
	}
}

func (s *screen) drawFriendRow(i int) {
	c, lobby, box := s.Canvas, &s.friends.shown[i], s.friends.rowBox(i)
	widget.DrawTile(c, box, i == s.friends.focused)
	box = box.Inset(3)
	c.DrawSprite(canvas.CutLeft(&box, 20), "icon/menu-friends")
	canvas.CutLeft(&box, 2)
	upper := canvas.CutTop(&box, 12)
	if key := s.Keys.Prompt(s.joinShortcut()); i == 0 && key != "" && !s.form.IsTyping() {
		hint := widget.Hint{Key: key, Label: i18n.T("title.join")}
		hint.Draw(c, new(canvas.CutRight(&upper, hint.Width(c)+1)))
	}
	c.DrawText(upper, canvas.Heading.WithColor(canvas.Bright), hostName(lobby))

	settings, state, clr := join.Summarise(*lobby)
	c.DrawInlineRight(&box, canvas.Body.WithColor(clr), " "+state)
	c.DrawInlineRight(&box, canvas.Body.WithColor(canvas.Bright), " "+i18n.T("join.seats", lobby.Players, lobby.Seats))
	c.DrawText(box, canvas.Body.WithColor(canvas.Plain), widget.ShortenList(c, box, settings))
}

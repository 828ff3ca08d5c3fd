package join

import (
	"image"
	"slices"

	"altair/data/msg"
	"altair/net/directory"
	"altair/ui/internal/canvas"
	"altair/ui/internal/i18n"
	"altair/ui/internal/input"
	"altair/ui/internal/menu"
	"altair/ui/internal/save"
	"altair/ui/internal/widget"
)

// FriendsDialog lists the player's friends, and shows which of them are hosting.
type FriendsDialog struct {
	*menu.Context
	Player  *save.Player
	Browser GameBrowser

	form    widget.Form
	list    widget.List
	dialog  menu.Dialog
	friends []save.Friend
}

func (*FriendsDialog) Name() string { return "friends" }

func (f *FriendsDialog) Update(in *input.State) bool {
	f.dialog, f.friends = f.LayOutDialog(380, 270), f.Player.Friends()
	f.list.Box, f.list.RowHeight, f.list.Gap = f.dialog.Body, 22, 2
	canvas.CutBottom(&f.list.Box, widget.Gap)
	f.form.Begin(in, f.Sounds)
	done := f.form.Button(f.dialog.ButtonRect(1, 3), "common.done")
	for i, box := range f.list.Rows(&f.form, len(f.friends)) {
		if f.form.Button(canvas.CutRight(&box, min(box.Dx(), 64)).Inset(2), "join.remove") {
			f.confirmRemoval(f.friends[i])
		}
	}
	return !done && !f.BackPressed(in)
}

func (f *FriendsDialog) confirmRemoval(friend save.Friend) {
	f.Open(&menu.ConfirmDialog{
		Context: f.Context, Title: msg.New("join.remove_question", friend.Name.String()), Text: msg.New("join.remove_warning"),
		Yes: "join.remove", No: "common.cancel",
		OnConfirm: func() { f.Player.RemoveFriend(friend.Key) },
	})
}

func (f *FriendsDialog) Draw() {
	c := f.Canvas
	f.dialog.Draw(c, i18n.T("join.friends"))
	if len(f.friends) == 0 {
		empty := widget.Placeholder{Sprite: "icon/menu-friends", Title: i18n.T("join.no_friends"), Advice: i18n.T("join.no_friends_advice")}
		empty.Draw(c, canvas.Centered(f.list.Box, placeholderWidth, placeholderHeight))
	}
	for i, friend := range f.friends {
		if box := f.list.RowBox(i); !box.Empty() {
			f.drawFriend(c, box, friend)
		}
	}
	f.list.Draw(c)
	f.form.Draw(c)
	widget.DrawFooter(c, f.FormHints(&f.form, "common.back")...)
}

func (f *FriendsDialog) drawFriend(c *canvas.Canvas, box image.Rectangle, friend save.Friend) {
	c.Fill(box, canvas.Fade(canvas.Dark, 0.6))
	canvas.CutLeft(&box, canvas.Padding)
	c.DrawText(canvas.CutLeft(&box, 150), canvas.Heading.WithColor(canvas.Bright), friend.Name.String())
	games := f.Browser.Games()
	i := slices.IndexFunc(games, func(game directory.Listing) bool {
		return game.Found.Has(directory.Friend) && game.Friend == friend.Key
	})
	if i < 0 {
		c.DrawText(box, canvas.Body.WithColor(canvas.Faint), i18n.T("join.not_hosting"))
		return
	}
	widget.DrawIconLabel(c, &box, "glyph/crown", canvas.Body.WithColor(canvas.Good), i18n.T("join.hosting", games[i].Seats, games[i].Players))
}

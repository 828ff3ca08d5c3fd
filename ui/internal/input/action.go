// Package input turns keys, the mouse and gamepads into actions. Screens ask for actions, never for keys,
// so that bindings can change and each local player can have their own Reader.
//
// Once a tick, Couch.Read polls the devices and gives each player's Reader its share, which the Reader
// turns into the State that a screen reads.
package input

import "altair/ui/internal/binding"

// Screens import only this package, so it passes on the names that they need from package binding.
type (
	Action  = binding.Action
	Actions = binding.Actions
)

const (
	Up              = binding.Up
	Down            = binding.Down
	Left            = binding.Left
	Right           = binding.Right
	Accept          = binding.Accept
	Back            = binding.Back
	Next            = binding.Next
	PreviousTab     = binding.PreviousTab
	NextTab         = binding.NextTab
	Menu            = binding.Menu
	BuildPanel      = binding.BuildPanel
	FindParty       = binding.FindParty
	Erase           = binding.Erase
	Click           = binding.Click
	Ping            = binding.Ping
	Reroll          = binding.Reroll
	Banish          = binding.Banish
	Skip            = binding.Skip
	NetStats        = binding.NetStats
	Talk            = binding.Talk
	AcceptJoin      = binding.AcceptJoin
	AcceptJoinOnPad = binding.AcceptJoinOnPad
	DeclineJoin     = binding.DeclineJoin
	Dash            = binding.Dash
	Shoot           = binding.Shoot
	Heal            = binding.Heal
	NumberCount     = binding.NumberCount
)

var (
	SetOf           = binding.SetOf
	NumberAction    = binding.NumberAction
	WeaponAction    = binding.WeaponAction
	DefaultBindings = binding.Defaults
)

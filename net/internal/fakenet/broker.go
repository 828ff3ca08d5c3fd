package fakenet

import (
	"context"
	"net"
	"slices"
	"sync"

	"github.com/eclipse/paho.mqtt.golang/packets"
)

// Broker is as much of an MQTT broker as the game uses, and it remembers all that it carries.
type Broker struct {
	// Stop drops every client and closes the listener.
	Stop func()

	mu          sync.Mutex
	subscribers map[chan<- packets.ControlPacket][]string
	published   []Message
}

// Message is one publication.
type Message struct {
	Topic   string
	Payload []byte
}

// NewBroker serves the listener until Stop, or until the context ends.
func NewBroker(ctx context.Context, listener net.Listener) *Broker {
	b := &Broker{subscribers: map[chan<- packets.ControlPacket][]string{}}
	ctx, b.Stop = context.WithCancel(ctx)
	context.AfterFunc(ctx, func() { listener.Close() })
	go func() {
		for conn, err := listener.Accept(); err == nil; conn, err = listener.Accept() {
			go b.serve(ctx, conn)
		}
	}()
	return b
}

// Publish sends a message as any stranger could.
func (b *Broker) Publish(m Message) {
	b.mu.Lock()
	defer b.mu.Unlock()
	b.published = append(b.published, m)
	for outbox, topics := range b.subscribers {
		if slices.Contains(topics, m.Topic) && len(outbox) < cap(outbox) {
			p := packets.NewControlPacket(packets.Publish).(*packets.PublishPacket)
			p.TopicName, p.Payload = m.Topic, m.Payload
			outbox <- p
		}
	}
}

// Published returns every message so far.
func (b *Broker) Published() []Message {
	b.mu.Lock()
	defer b.mu.Unlock()
	return slices.Clone(b.published)
}

func (b *Broker) serve(ctx context.Context, conn net.Conn) {
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	context.AfterFunc(ctx, func() { conn.Close() })
	outbox := make(chan packets.ControlPacket, 1024)
	go func() {
		for {
			select {
			case p := <-outbox:
				_ = p.Write(conn) // reading fails too
			case <-ctx.Done():
				return
			}
		}
	}()
	for packet, err := packets.ReadPacket(conn); err == nil; packet, err = packets.ReadPacket(conn) {
		switch p := packet.(type) {
		case *packets.ConnectPacket:
			outbox <- packets.NewControlPacket(packets.Connack)
		case *packets.PingreqPacket:
			outbox <- packets.NewControlPacket(packets.Pingresp)
		case *packets.PublishPacket:
			b.Publish(Message{p.TopicName, p.Payload})
		case *packets.SubscribePacket:
			b.mu.Lock()
			b.subscribers[outbox] = p.Topics
			b.mu.Unlock()
			ack := packets.NewControlPacket(packets.Suback).(*packets.SubackPacket)
			ack.MessageID, ack.ReturnCodes = p.MessageID, make([]byte, len(p.Topics))
			outbox <- ack
		}
	}
}

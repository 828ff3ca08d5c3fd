// Package fakenet gives tests TCP and an MQTT broker in memory, where testing/synctest can run them
// on its own clock and catch any goroutine left behind.
package fakenet

import (
	"context"
	"errors"
	"net"
	"slices"
	"sync"

	"github.com/eclipse/paho.mqtt.golang/packets"
)

// Streams is a network of named listeners. The zero value is ready.
type Streams struct {
	listeners sync.Map // by address
}

// Listen opens the address, replacing any earlier listener.
func (s *Streams) Listen(address string) net.Listener {
	l := &listener{incoming: make(chan net.Conn)}
	l.ctx, l.cancel = context.WithCancel(context.Background())
	s.listeners.Store(address, l)
	return l
}

// Dial fails if the listener is closed, and hangs if the address never had one.
func (s *Streams) Dial(ctx context.Context, _, address string) (net.Conn, error) {
	found, ok := s.listeners.Load(address)
	if !ok {
		<-ctx.Done()
		return nil, ctx.Err()
	}
	l := found.(*listener)
	near, far := net.Pipe()
	select {
	case l.incoming <- far:
		return near, nil
	case <-l.ctx.Done():
		return nil, errors.New("connection refused")
	case <-ctx.Done():
		return nil, ctx.Err()
	}
}

type listener struct {
	incoming chan net.Conn
	ctx      context.Context
	cancel   context.CancelFunc
}

func (l *listener) Accept() (net.Conn, error) {
	select {
	case conn := <-l.incoming:
		return conn, nil
	case <-l.ctx.Done():
		return nil, net.ErrClosed
	}
}

func (l *listener) Close() error {
	l.cancel()
	return nil
}

func (*listener) Addr() net.Addr { return &net.TCPAddr{} }

// Broker implements as much of MQTT as the game uses, and records every message.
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

// Publish sends a message as any other client could.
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
				_ = p.Write(conn) // if this fails, so does the next read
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

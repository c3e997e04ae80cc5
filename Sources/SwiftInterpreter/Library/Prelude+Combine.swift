extension Prelude {
    /// The part of Combine that binds a model to its views. Values arrive at once, on whatever scheduler.
    static let combine = #"""
        protocol ObservableObject: AnyObject {}
        protocol Cancellable { func cancel() }

        final class AnyCancellable: Cancellable, Hashable {
            private var action: (() -> Void)?
            init(_ action: @escaping () -> Void) { self.action = action }
            func cancel() {
                action?()
                action = nil
            }
            func store(in set: inout Set<AnyCancellable>) { set.insert(self) }
            func store(in list: inout [AnyCancellable]) { list.append(self) }
        }

        protocol Publisher {
            associatedtype Output
            associatedtype Failure
            func _subscribe(_ receive: @escaping (Output) -> Void) -> AnyCancellable
        }

        struct AnyPublisher<Output, Failure>: Publisher {
            let connect: (@escaping (Output) -> Void) -> AnyCancellable
            func _subscribe(_ receive: @escaping (Output) -> Void) -> AnyCancellable { connect(receive) }
        }

        extension Publisher {
            func sink(receiveCompletion: Any? = nil, receiveValue: @escaping (Output) -> Void) -> AnyCancellable {
                _subscribe(receiveValue)
            }
            func sink(_ receiveValue: @escaping (Output) -> Void) -> AnyCancellable { _subscribe(receiveValue) }
            func assign<Root>(to path: ReferenceWritableKeyPath<Root, Output>, on object: Root) -> AnyCancellable {
                _subscribe { object[keyPath: path] = $0 }
            }
            func assign(to published: inout CurrentValueSubject<Output, Never>) {
                let subject = published
                _subscribe { subject.send($0) }
            }
            func eraseToAnyPublisher() -> AnyPublisher<Output, Failure> { AnyPublisher { self._subscribe($0) } }
            func receive(on scheduler: Any, options: Any? = nil) -> Self { self }
            func subscribe(on scheduler: Any) -> Self { self }
            func debounce(for time: Any, scheduler: Any) -> Self { self }
            func throttle(for time: Any, scheduler: Any, latest: Bool) -> Self { self }
            func share() -> Self { self }
            func map<T>(_ transform: @escaping (Output) -> T) -> AnyPublisher<T, Failure> {
                AnyPublisher { send in self._subscribe { send(transform($0)) } }
            }
            func compactMap<T>(_ transform: @escaping (Output) -> T?) -> AnyPublisher<T, Failure> {
                AnyPublisher { send in self._subscribe { if let value = transform($0) { send(value) } } }
            }
            func filter(_ test: @escaping (Output) -> Bool) -> AnyPublisher<Output, Failure> {
                AnyPublisher { send in self._subscribe { if test($0) { send($0) } } }
            }
            func dropFirst(_ count: Int = 1) -> AnyPublisher<Output, Failure> { _counting { $0 >= count } }
            func prefix(_ count: Int) -> AnyPublisher<Output, Failure> { _counting { $0 < count } }
            func first() -> AnyPublisher<Output, Failure> { prefix(1) }
            func _counting(_ test: @escaping (Int) -> Bool) -> AnyPublisher<Output, Failure> {
                AnyPublisher { send in
                    var seen = -1
                    return self._subscribe { value in
                        seen += 1
                        if test(seen) { send(value) }
                    }
                }
            }
            func prepend(_ value: Output) -> AnyPublisher<Output, Failure> { Just(value).merge(with: self) }
            func removeDuplicates(by isSame: @escaping (Output, Output) -> Bool = { $0 == $1 }) -> AnyPublisher<
                Output, Failure
            > {
                AnyPublisher { send in
                    var last: [Any] = []
                    return self._subscribe { value in
                        if !last.isEmpty && isSame(last[0], value) { return }
                        last = [value]
                        send(value)
                    }
                }
            }
            func merge(with other: Publisher) -> AnyPublisher<Output, Failure> {
                AnyPublisher { send in
                    let both = [self._subscribe(send), other._subscribe(send)]
                    return AnyCancellable { both.forEach { $0.cancel() } }
                }
            }
            func combineLatest<T>(_ others: Publisher...) -> AnyPublisher<T, Failure> {
                AnyPublisher { send in
                    var latest: [Int: Any] = [:]
                    let all = ([self] + others).enumerated().map { position, publisher in
                        publisher._subscribe { value in
                            latest[position] = .some(value)
                            guard latest.count > others.count else { return }
                            switch others.count {
                            case 1: send((latest[0]!, latest[1]!))
                            case 2: send((latest[0]!, latest[1]!, latest[2]!))
                            default: send((latest[0]!, latest[1]!, latest[2]!, latest[3]!))
                            }
                        }
                    }
                    return AnyCancellable { all.forEach { $0.cancel() } }
                }
            }
        }

        enum Publishers {
            static func CombineLatest(_ a: Publisher, _ b: Publisher) -> Publisher { a.combineLatest(b) }
            static func CombineLatest3(_ a: Publisher, _ b: Publisher, _ c: Publisher) -> Publisher {
                a.combineLatest(b, c)
            }
            static func Merge(_ a: Publisher, _ b: Publisher) -> Publisher { a.merge(with: b) }
        }

        struct Just<Output>: Publisher {
            let output: Output
            init(_ output: Output) { self.output = output }
            func _subscribe(_ receive: @escaping (Output) -> Void) -> AnyCancellable {
                receive(output)
                return AnyCancellable {}
            }
        }

        class PassthroughSubject<Output, Failure>: Publisher {
            private var receivers: [Int: (Output) -> Void] = [:]
            private var serial = 0
            func _subscribe(_ receive: @escaping (Output) -> Void) -> AnyCancellable {
                serial += 1
                receivers[serial] = receive
                return AnyCancellable { [serial] in self.receivers[serial] = nil }
            }
            func send(_ value: Output = ()) { for receive in receivers.values { receive(value) } }
            func send(completion: Any) { receivers = [:] }
        }

        final class CurrentValueSubject<Output, Failure>: PassthroughSubject<Output, Failure> {
            var value: Output { didSet { super.send(value) } }
            init(_ value: Output) { self.value = value }
            override func send(_ value: Output) { self.value = value }
            override func _subscribe(_ receive: @escaping (Output) -> Void) -> AnyCancellable {
                defer { receive(value) }
                return super._subscribe(receive)
            }
        }

        @propertyWrapper struct Published<Value> {
            typealias Publisher = CurrentValueSubject<Value, Never>
            var projectedValue: CurrentValueSubject<Value, Never>
            init(wrappedValue: Value) { projectedValue = CurrentValueSubject(wrappedValue) }
            init(initialValue: Value) { self.init(wrappedValue: initialValue) }
            var wrappedValue: Value {
                get { projectedValue.value }
                nonmutating set { projectedValue.value = newValue }
            }
        }
        """#
}

import BrickStories
import BrickToolFoundation

/// Makes a story of each snapshot assertion in a team's tests. Only running a test tells how many it has, and their names.
extension StoryWorkers {
    /// A test that fails is one story, which has that error.
    func stories(ofTest test: Story, at address: StoryAddress) -> [Story] {
        let assertions: [JSON]
        do throws(StoryWorker.Failure) {
            let worker: StoryWorker
            do throws(Diagnostic) { worker = try startWorker(isQuiet: true) } catch { throw .refused(error) }
            assertions =
                try worker.send(["kind": "assertions", "address": address.json], content: listingContent).json.array
                ?? []
        } catch {
            givenUp.withLock { $0[address] = error.diagnostic(about: address.subject, at: test.position) }
            var failed = test
            failed.referenceImage = ""
            return [failed]
        }
        var counts: [String: Int] = [:]
        return assertions.enumerated().map { index, assertion in
            let named = [test.name, assertion["name"]?.string].compactMap(\.self).joined(separator: "-")
            let count = counts[named.lowercased(), default: 0] + 1
            counts[named.lowercased()] = count
            var own = address
            own.assertion = index
            var story = Story(
                count == 1 ? named : "\(named)-\(count)", summary: test.summary, position: test.position,
                body: .compiled(address: own.json))
            story.source = test.source
            story.referenceImage = assertion["reference"]?.string
            if assertion["hasOwnTraits"]?.bool == true {
                story.ownVariants = VariantMatrix([StoryVariant.default.name])
            }
            return story
        }
    }
}

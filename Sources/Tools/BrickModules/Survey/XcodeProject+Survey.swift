extension XcodeProject {
    func surveyedTargets(among files: AppFiles) -> [SurveyedTarget] {
        let native = list("targets", of: project).filter { $0.object["isa"]?.string == "PBXNativeTarget" }
        let region = project["developmentRegion"]?.string
        return native.map { id, object in
            // An .xcconfig file that is not checked in is no reason to stop.
            var ignored = Diagnostics()
            var surveyed = SurveyedTarget(name: object["name"]?.string ?? "", role: role(of: object))
            guard surveyed.role.isKept else { return surveyed }
            surveyed.resources =
                listedResources(of: object, among: files) + synchronizedResources(of: object, id: id, among: files)
            surveyed.sourceLanguage = region == "English" || region == "Base" ? "en" : region
            surveyed.sources = target(object, id: id, diagnostics: &ignored).files
            return surveyed
        }
    }

    func role(of target: JSON) -> SurveyedTarget.Role {
        let type = target["productType"]?.string ?? ""
        if type.contains("test") { return .tests }
        guard isForIOS(target), !type.contains("watch"), !type.hasSuffix(".tool") else { return .otherPlatform }
        if type.hasSuffix(".application") { return .app }
        return type.contains("application") || type.contains("extension") ? .appExtension : .library
    }

    func isForIOS(_ target: JSON) -> Bool {
        var ignored = Diagnostics()
        guard let settings = configurations(of: target, diagnostics: &ignored).last else { return true }
        let platforms = settings.words("SUPPORTED_PLATFORMS")
        guard platforms.isEmpty else { return platforms.contains("iphoneos") }
        let sdk = settings.resolved("SDKROOT") ?? "auto"
        return sdk == "auto" || sdk.hasPrefix("iphoneos")
    }

    /// Those of "Copy Bundle Resources". A localized file is a group with a child for each language.
    func resourceReferences(of target: JSON) -> [JSON] {
        let phases = list("buildPhases", of: target).map(\.object).filter {
            $0["isa"]?.string == "PBXResourcesBuildPhase"
        }
        let references = phases.flatMap { list("files", of: $0) }.compactMap { $0.object["fileRef"] }
        return references.flatMap { reference in self[reference]?["children"]?.array ?? [reference] }
    }

    private func listedResources(of target: JSON, among files: AppFiles) -> [String] {
        let known = Set(files.resources)
        return resourceReferences(of: target).compactMap { location(of: $0) }.filter(
            known.contains)
    }

    private func synchronizedResources(of target: JSON, id: JSON, among files: AppFiles) -> [String] {
        let own = target.strings("fileSystemSynchronizedGroups")
        return synchronizedGroups.flatMap { groupID, group -> [String] in
            guard let folder = location(of: JSON(groupID)) else { return [] }
            let exceptions = membershipExceptions(in: group, at: folder, forTarget: id)
            // These are copied as folders, so nothing in them is found by its name.
            let copiedFolders = group.strings("explicitFolders").map { FilePaths.join(folder, $0) }
            return files.resources(below: folder).filter { path in
                // An exception names a localized file without its language's folder.
                let unlocalized = FilePaths.components(of: path).filter { !$0.hasSuffix(".lproj") }.joined(
                    separator: "/")
                let isException = exceptions.contains { exception in
                    path.isAtOrBelow(exception) || "/" + unlocalized == exception
                }
                return isException != own.contains(groupID) && !copiedFolders.contains(where: path.isAtOrBelow)
            }
        }
    }
}

// Generated from openapi/source by `npm run contract`. Do not edit.
export interface paths {
    "/sessions": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get: operations["listSessions"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/sessions/{session}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get: operations["getSession"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/sessions/{session}/events": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get: operations["listSessionEvents"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/attempts": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get: operations["listAttempts"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/attempts/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get: operations["getAttempt"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/malware": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get: operations["listMalware"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/malware/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get: operations["getMalware"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/timeseries": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get: operations["getTimeseries"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/summary": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get: operations["getSummary"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/distribution": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get: operations["getDistribution"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/origin-ips/{ip}/related": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get: operations["listRelatedAddresses"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/origin-ips/{ip}/profile": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get: operations["getOriginIpProfile"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/malware-hashes/{hash}/profile": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get: operations["getMalwareHashProfile"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/tags/{tag}/profile": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get: operations["getTagProfile"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/scripts/{script}/profile": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get: operations["getScriptProfile"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/client-hasshes/{hassh}/profile": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get: operations["getClientHasshProfile"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/planted-keys/{key}/profile": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get: operations["getPlantedKeyProfile"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/attempt-credentials": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get: operations["listAttemptCredentials"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/attempt-credentials/{credentials}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get: operations["getAttemptCredential"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/attempt-logins": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get: operations["listAttemptLogins"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/attempt-logins/{login}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get: operations["getAttemptLogin"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/attempt-passwords": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get: operations["listAttemptPasswords"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/attempt-passwords/{password}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get: operations["getAttemptPassword"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/attempt-usernames": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get: operations["listAttemptUsernames"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/attempt-usernames/{username}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get: operations["getAttemptUsername"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/commands": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get: operations["listCommands"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/commands/{command}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get: operations["getCommand"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/malware-hashes": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get: operations["listMalwareHashes"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/malware-hashes/{hash}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get: operations["getMalwareHash"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/malware-sites": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get: operations["listMalwareSites"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/malware-sites/{site}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get: operations["getMalwareSite"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/malware-types": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get: operations["listMalwareTypes"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/malware-types/{type}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get: operations["getMalwareType"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/origin-asns": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get: operations["listOriginAsns"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/origin-asns/{asn}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get: operations["getOriginAsn"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/origin-countries": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get: operations["listOriginCountries"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/origin-countries/{country}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get: operations["getOriginCountry"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/origin-ips": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get: operations["listOriginIps"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/origin-ips/{ip}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get: operations["getOriginIp"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/origin-ports": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get: operations["listOriginPorts"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/origin-ports/{port}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get: operations["getOriginPort"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/protocols": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get: operations["listProtocols"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/protocols/{protocol}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get: operations["getProtocol"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/sensors": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get: operations["listSensors"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/sensors/{sensor}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get: operations["getSensor"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/target-asns": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get: operations["listTargetAsns"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/target-asns/{asn}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get: operations["getTargetAsn"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/target-countries": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get: operations["listTargetCountries"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/target-countries/{country}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get: operations["getTargetCountry"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/target-ips": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get: operations["listTargetIps"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/target-ips/{ip}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get: operations["getTargetIp"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/target-ports": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get: operations["listTargetPorts"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/target-ports/{port}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get: operations["getTargetPort"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/traffic-types": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get: operations["listTrafficTypes"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/traffic-types/{type}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get: operations["getTrafficType"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/client-versions": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get: operations["listClientVersions"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/client-versions/{version}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get: operations["getClientVersion"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/client-hasshes": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get: operations["listClientHasshes"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/client-hasshes/{hassh}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get: operations["getClientHassh"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/public-keys": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get: operations["listPublicKeys"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/public-keys/{fingerprint}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get: operations["getPublicKey"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/command-lines": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get: operations["listCommandLines"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/command-lines/{line}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get: operations["getCommandLine"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/download-urls": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get: operations["listDownloadUrls"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/download-urls/{url}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get: operations["getDownloadUrl"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/command-urls": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get: operations["listCommandUrls"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/command-urls/{url}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get: operations["getCommandUrl"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/forwarding-targets": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get: operations["listForwardingTargets"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/forwarding-targets/{target}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get: operations["getForwardingTarget"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/origin-networks": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get: operations["listOriginNetworks"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/origin-networks/{network}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get: operations["getOriginNetwork"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/scripts": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get: operations["listScripts"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/scripts/{script}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get: operations["getScript"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/attempt-methods": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get: operations["listAttemptMethods"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/attempt-methods/{method}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get: operations["getAttemptMethod"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/honeypots": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get: operations["listHoneypots"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/honeypots/{honeypot}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get: operations["getHoneypot"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/tags": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get: operations["listTags"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/tags/{tag}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get: operations["getTag"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/techniques": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get: operations["listTechniques"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/techniques/{technique}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get: operations["getTechnique"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/session-stages": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get: operations["listSessionStages"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/session-stages/{stage}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get: operations["getSessionStage"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/planted-keys": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get: operations["listPlantedKeys"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/planted-keys/{key}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get: operations["getPlantedKey"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/malware-filenames": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get: operations["listMalwareFilenames"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/malware-filenames/{filename}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get: operations["getMalwareFilename"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/event-types": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get: operations["listEventTypes"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/event-types/{type}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get: operations["getEventType"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/command-patterns": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get: operations["listCommandPatterns"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/command-patterns/{pattern}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get: operations["getCommandPattern"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/forwarding-ports": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get: operations["listForwardingPorts"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/forwarding-ports/{port}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get: operations["getForwardingPort"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/malware-kinds": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get: operations["listMalwareKinds"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/malware-kinds/{kind}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get: operations["getMalwareKind"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/malware-architectures": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get: operations["listMalwareArchitectures"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/malware-architectures/{architecture}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get: operations["getMalwareArchitecture"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/malware-hashes/{hash}/sample": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get: operations["getSample"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/sessions/{session}/recording": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get: operations["getRecording"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/highlights": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get: operations["listHighlights"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/report": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get: operations["getReport"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/sessions/{session}/report": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get: operations["getSessionReport"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/exports/sessions": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get: operations["exportSessions"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/exports/attempts": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get: operations["exportAttempts"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/exports/malware": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get: operations["exportMalware"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/exports/events": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get: operations["exportEvents"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/changes": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get: operations["listChanges"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/feeds/blocklist": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get: operations["getBlocklist"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/feeds/stix": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get: operations["getStixBundle"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/feeds/misp/manifest.json": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get: operations["getMispManifest"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/feeds/misp/hashes.csv": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get: operations["getMispHashes"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/feeds/misp/{uuid}.json": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get: operations["getMispEvent"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/feeds/highlights": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get: operations["getHighlightsFeed"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/test": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get: operations["test"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/key": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get: operations["getKey"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/healthz": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get: operations["getHealth"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
}
export type webhooks = Record<string, never>;
export interface components {
    schemas: {
        Error: {
            status: "error";
            message: string;
        };
        SessionSummary: {
            session_id: number;
            session: string;
            commands: string;
            dst_asn: number;
            dst_country: string;
            dst_ip: string;
            dst_port: number;
            duration: number;
            protocol: string;
            sensor: string;
            src_asn: number;
            src_country: string;
            src_ip: string;
            src_port: number;
            timestamp: string;
            traffic_type: "attack" | "scan";
            attempt_credentials?: string[];
            attempt_login?: string[];
            attempt_password?: string[];
            attempt_username?: string[];
            malware_hash?: string[];
            malware_site?: string[];
            malware_type?: string[];
            client_version?: string[];
            client_hassh?: string[];
            key_fingerprint?: string[];
            command_line?: string[];
            download_url?: string[];
            command_url?: string[];
            forwarding_target?: string[];
            src_network?: string[];
            script_id?: string[];
            attempt_method?: string[];
            honeypot?: string[];
            tag?: string[];
            technique?: string[];
            session_stage?: string[];
            planted_key?: string[];
            event_type?: string[];
            command_pattern?: string[];
            forwarding_port?: number[];
            malware_kind?: string[];
            malware_architecture?: string[];
            attempt_count?: number;
            command_count?: number;
            malware_count?: number;
        };
        AttemptSummary: {
            attempt_id: number;
            attempt_session: string;
            attempt_login: "true" | "false";
            attempt_username: string;
            attempt_password: string;
            attempt_credentials: string;
            attempt_time?: string;
            attempt_method?: string;
        };
        MalwareSummary: {
            malware_id: number;
            malware_session: string;
            malware_hash: string;
            malware_site: string;
            malware_type: string;
            malware_url?: string;
            malware_filename?: string;
            malware_time?: string;
            malware_kind?: string;
            malware_architecture?: string;
            malware_size?: number;
        };
        Session: {
            session_id: number;
            session: string;
            commands: string;
            dst_asn: number;
            dst_country: string;
            dst_ip: string;
            dst_port: number;
            duration: number;
            protocol: string;
            sensor: string;
            src_asn: number;
            src_country: string;
            src_ip: string;
            src_port: number;
            timestamp: string;
            traffic_type: "attack" | "scan";
            attempt_credentials?: string[];
            attempt_login?: string[];
            attempt_password?: string[];
            attempt_username?: string[];
            malware_hash?: string[];
            malware_site?: string[];
            malware_type?: string[];
            client_version?: string[];
            client_hassh?: string[];
            key_fingerprint?: string[];
            command_line?: string[];
            download_url?: string[];
            command_url?: string[];
            forwarding_target?: string[];
            src_network?: string[];
            script_id?: string[];
            attempt_method?: string[];
            honeypot?: string[];
            tag?: string[];
            technique?: string[];
            session_stage?: string[];
            planted_key?: string[];
            event_type?: string[];
            command_pattern?: string[];
            forwarding_port?: number[];
            malware_kind?: string[];
            malware_architecture?: string[];
            attempt_count?: number;
            command_count?: number;
            malware_count?: number;
            attempts: components["schemas"]["AttemptSummary"][];
            malware: components["schemas"]["MalwareSummary"][];
        };
        Attempt: {
            attempt_id: number;
            attempt_session: string;
            attempt_login: "true" | "false";
            attempt_username: string;
            attempt_password: string;
            attempt_credentials: string;
            attempt_time?: string;
            attempt_method?: string;
            sessions: components["schemas"]["SessionSummary"];
        };
        Malware: {
            malware_id: number;
            malware_session: string;
            malware_hash: string;
            malware_site: string;
            malware_type: string;
            malware_url?: string;
            malware_filename?: string;
            malware_time?: string;
            malware_kind?: string;
            malware_architecture?: string;
            malware_size?: number;
            sessions: components["schemas"]["SessionSummary"];
        };
        Event: {
            time: string;
            eventid: string;
            fields: {
                [key: string]: unknown;
            };
        };
        ExportedEvent: {
            session_id: number;
            session: string;
            time: string;
            eventid: string;
            fields: {
                [key: string]: unknown;
            };
            attempt_credentials?: string[];
            attempt_login?: string[];
            attempt_password?: string[];
            attempt_username?: string[];
            commands?: string[];
            malware_hash?: string[];
            malware_site?: string[];
            malware_type?: string[];
            src_asn?: number[];
            src_country?: string[];
            src_ip?: string[];
            src_port?: number[];
            protocol?: string[];
            sensor?: string[];
            dst_asn?: number[];
            dst_country?: string[];
            dst_ip?: string[];
            dst_port?: number[];
            traffic_type?: string[];
            client_version?: string[];
            client_hassh?: string[];
            key_fingerprint?: string[];
            command_line?: string[];
            download_url?: string[];
            command_url?: string[];
            forwarding_target?: string[];
            src_network?: string[];
            script_id?: string[];
            attempt_method?: string[];
            honeypot?: string[];
            tag?: string[];
            technique?: string[];
            session_stage?: string[];
            planted_key?: string[];
            event_type?: string[];
            command_pattern?: string[];
            forwarding_port?: number[];
            malware_kind?: string[];
            malware_architecture?: string[];
            attempt_count?: number;
            command_count?: number;
            malware_count?: number;
        };
        Pagination: {
            limit: number;
            offset: number;
            totalRecords: number;
            nextCursor?: string | null;
        };
        ChangesPagination: {
            limit: number;
            nextCursor: string;
        };
        Bucket: {
            from: number;
            to: number;
            numberAttacks?: string;
            numberScans?: string;
            numberValues?: string;
        };
        Distribution: {
            min: number | null;
            max: number | null;
            mean: number | null;
            p50: number | null;
            p90: number | null;
            p99: number | null;
            numberValues?: string;
            buckets: components["schemas"]["Bucket"][];
        };
        RelatedAddress: {
            src_ip: string;
            score: number;
            shared: components["schemas"]["SharedValues"];
        };
        SeriesItem: {
            attempt_credentials?: string;
            attempt_login?: "true" | "false";
            attempt_password?: string;
            attempt_username?: string;
            commands?: string;
            malware_hash?: string;
            malware_site?: string;
            malware_type?: string;
            src_asn?: number;
            src_country?: string;
            src_ip?: string;
            src_port?: number;
            protocol?: string;
            sensor?: string;
            dst_asn?: number;
            dst_country?: string;
            dst_ip?: string;
            dst_port?: number;
            traffic_type?: "attack" | "scan";
            client_version?: string;
            client_hassh?: string;
            key_fingerprint?: string;
            command_line?: string;
            download_url?: string;
            command_url?: string;
            forwarding_target?: string;
            src_network?: string;
            script_id?: string;
            attempt_method?: "password" | "publickey" | "none";
            honeypot?: string;
            tag?: string;
            technique?: string;
            session_stage?: "scan" | "refused" | "logged-in" | "commands" | "delivery";
            planted_key?: string;
            malware_filename?: string;
            event_type?: string;
            command_pattern?: string;
            forwarding_port?: number;
            malware_kind?: string;
            malware_architecture?: string;
            numberAttacks: string;
            numberScans: string;
            numberIps?: string;
            numberRecords?: string;
            firstSeen?: string;
            lastSeen?: string;
            time: string;
            numberSensors?: string;
            example?: string;
        };
        Totals: {
            numberAttacks: string;
            numberScans: string;
            numberAttempts: string;
            numberMalware: string;
            firstSeen?: string;
            lastSeen?: string;
        };
        Summary: {
            totals: components["schemas"]["Totals"];
            series?: components["schemas"]["SeriesItem"][];
            lists: components["schemas"]["TopLists"];
            rising: components["schemas"]["TopLists"];
            new: components["schemas"]["TopLists"];
        };
        OriginIpProfile: {
            src_ip: string;
            numberAttacks: string;
            numberScans: string;
            numberIps: string;
            numberRecords: string;
            firstSeen: string;
            lastSeen: string;
            days: components["schemas"]["SeriesItem"][];
            top: {
                attempt_username: components["schemas"]["AttemptUsername"][];
                attempt_password: components["schemas"]["AttemptPassword"][];
                attempt_credentials: components["schemas"]["AttemptCredential"][];
                client_version: components["schemas"]["ClientVersion"][];
                client_hassh: components["schemas"]["ClientHassh"][];
                download_url: components["schemas"]["DownloadUrl"][];
                malware_site: components["schemas"]["MalwareSite"][];
                protocol: components["schemas"]["Protocol"][];
                script_id: components["schemas"]["Script"][];
                sensor: components["schemas"]["Sensor"][];
                dst_port: components["schemas"]["TargetPort"][];
                src_asn: components["schemas"]["OriginAsn"][];
                src_country: components["schemas"]["OriginCountry"][];
                tag: components["schemas"]["Tag"][];
                malware_hash: components["schemas"]["MalwareHash"][];
                key_fingerprint: components["schemas"]["PublicKey"][];
                command_url: components["schemas"]["CommandUrl"][];
                forwarding_target: components["schemas"]["ForwardingTarget"][];
                planted_key: components["schemas"]["PlantedKey"][];
            };
        };
        MalwareHashProfile: {
            malware_hash: string;
            malware_kind?: string;
            malware_size?: number;
            numberAttacks: string;
            numberScans: string;
            numberIps: string;
            numberRecords: string;
            firstSeen: string;
            lastSeen: string;
            days: components["schemas"]["SeriesItem"][];
            top: {
                attempt_username: components["schemas"]["AttemptUsername"][];
                attempt_password: components["schemas"]["AttemptPassword"][];
                attempt_credentials: components["schemas"]["AttemptCredential"][];
                client_version: components["schemas"]["ClientVersion"][];
                client_hassh: components["schemas"]["ClientHassh"][];
                download_url: components["schemas"]["DownloadUrl"][];
                malware_site: components["schemas"]["MalwareSite"][];
                protocol: components["schemas"]["Protocol"][];
                script_id: components["schemas"]["Script"][];
                sensor: components["schemas"]["Sensor"][];
                dst_port: components["schemas"]["TargetPort"][];
                src_asn: components["schemas"]["OriginAsn"][];
                src_country: components["schemas"]["OriginCountry"][];
                tag: components["schemas"]["Tag"][];
                src_ip: components["schemas"]["OriginIp"][];
                src_network: components["schemas"]["OriginNetwork"][];
                malware_type: components["schemas"]["MalwareType"][];
                malware_filename: components["schemas"]["MalwareFilename"][];
            };
        };
        TagProfile: {
            tag: string;
            kind: "behaviour" | "campaign";
            description: string;
            techniques: string[];
            numberAttacks: string;
            numberScans: string;
            numberIps: string;
            numberRecords: string;
            firstSeen: string;
            lastSeen: string;
            days: components["schemas"]["SeriesItem"][];
            top: {
                attempt_username: components["schemas"]["AttemptUsername"][];
                attempt_password: components["schemas"]["AttemptPassword"][];
                attempt_credentials: components["schemas"]["AttemptCredential"][];
                client_version: components["schemas"]["ClientVersion"][];
                client_hassh: components["schemas"]["ClientHassh"][];
                download_url: components["schemas"]["DownloadUrl"][];
                malware_site: components["schemas"]["MalwareSite"][];
                protocol: components["schemas"]["Protocol"][];
                script_id: components["schemas"]["Script"][];
                sensor: components["schemas"]["Sensor"][];
                dst_port: components["schemas"]["TargetPort"][];
                src_asn: components["schemas"]["OriginAsn"][];
                src_country: components["schemas"]["OriginCountry"][];
                tag: components["schemas"]["Tag"][];
                src_ip: components["schemas"]["OriginIp"][];
                src_network: components["schemas"]["OriginNetwork"][];
                malware_hash: components["schemas"]["MalwareHash"][];
                command_url: components["schemas"]["CommandUrl"][];
                planted_key: components["schemas"]["PlantedKey"][];
                technique: components["schemas"]["Technique"][];
            };
        };
        ScriptProfile: {
            script_id: string;
            example: string;
            numberAttacks: string;
            numberScans: string;
            numberIps: string;
            numberRecords: string;
            firstSeen: string;
            lastSeen: string;
            days: components["schemas"]["SeriesItem"][];
            top: {
                attempt_username: components["schemas"]["AttemptUsername"][];
                attempt_password: components["schemas"]["AttemptPassword"][];
                attempt_credentials: components["schemas"]["AttemptCredential"][];
                client_version: components["schemas"]["ClientVersion"][];
                client_hassh: components["schemas"]["ClientHassh"][];
                download_url: components["schemas"]["DownloadUrl"][];
                malware_site: components["schemas"]["MalwareSite"][];
                protocol: components["schemas"]["Protocol"][];
                sensor: components["schemas"]["Sensor"][];
                dst_port: components["schemas"]["TargetPort"][];
                src_asn: components["schemas"]["OriginAsn"][];
                src_country: components["schemas"]["OriginCountry"][];
                tag: components["schemas"]["Tag"][];
                src_ip: components["schemas"]["OriginIp"][];
                src_network: components["schemas"]["OriginNetwork"][];
                malware_hash: components["schemas"]["MalwareHash"][];
                command_url: components["schemas"]["CommandUrl"][];
                planted_key: components["schemas"]["PlantedKey"][];
            };
        };
        ClientHasshProfile: {
            client_hassh: string;
            numberAttacks: string;
            numberScans: string;
            numberIps: string;
            numberRecords: string;
            firstSeen: string;
            lastSeen: string;
            days: components["schemas"]["SeriesItem"][];
            top: {
                attempt_username: components["schemas"]["AttemptUsername"][];
                attempt_password: components["schemas"]["AttemptPassword"][];
                attempt_credentials: components["schemas"]["AttemptCredential"][];
                client_version: components["schemas"]["ClientVersion"][];
                download_url: components["schemas"]["DownloadUrl"][];
                malware_site: components["schemas"]["MalwareSite"][];
                protocol: components["schemas"]["Protocol"][];
                script_id: components["schemas"]["Script"][];
                sensor: components["schemas"]["Sensor"][];
                dst_port: components["schemas"]["TargetPort"][];
                src_asn: components["schemas"]["OriginAsn"][];
                src_country: components["schemas"]["OriginCountry"][];
                tag: components["schemas"]["Tag"][];
                src_ip: components["schemas"]["OriginIp"][];
                src_network: components["schemas"]["OriginNetwork"][];
                malware_hash: components["schemas"]["MalwareHash"][];
                command_url: components["schemas"]["CommandUrl"][];
                planted_key: components["schemas"]["PlantedKey"][];
            };
        };
        PlantedKeyProfile: {
            planted_key: string;
            comment: string;
            key_fingerprint: string;
            numberAttacks: string;
            numberScans: string;
            numberIps: string;
            numberRecords: string;
            firstSeen: string;
            lastSeen: string;
            days: components["schemas"]["SeriesItem"][];
            top: {
                attempt_username: components["schemas"]["AttemptUsername"][];
                attempt_password: components["schemas"]["AttemptPassword"][];
                attempt_credentials: components["schemas"]["AttemptCredential"][];
                client_version: components["schemas"]["ClientVersion"][];
                client_hassh: components["schemas"]["ClientHassh"][];
                download_url: components["schemas"]["DownloadUrl"][];
                malware_site: components["schemas"]["MalwareSite"][];
                protocol: components["schemas"]["Protocol"][];
                script_id: components["schemas"]["Script"][];
                sensor: components["schemas"]["Sensor"][];
                dst_port: components["schemas"]["TargetPort"][];
                src_asn: components["schemas"]["OriginAsn"][];
                src_country: components["schemas"]["OriginCountry"][];
                tag: components["schemas"]["Tag"][];
                src_ip: components["schemas"]["OriginIp"][];
                src_network: components["schemas"]["OriginNetwork"][];
                malware_hash: components["schemas"]["MalwareHash"][];
                command_url: components["schemas"]["CommandUrl"][];
                planted_key: components["schemas"]["PlantedKey"][];
            };
        };
        Sample: {
            malware_hash: string;
            md5: string;
            sha1: string;
            size: number;
            content_hash: string;
            content_size: number;
            kind: string;
            media_type: string;
            architecture: string;
            byte_order: string;
            is_static: boolean;
            is_upx: boolean;
            is_cut: boolean;
            urls: string[];
            planted_keys: string[];
            tags: string[];
            text?: string;
            is_text_cut: boolean;
            other_hashes: string[];
        };
        First: {
            field: "malware_hash" | "planted_key" | "command_url" | "script_id" | "tag";
            value: string;
            numberSessions: string;
            malware_hash?: string;
        };
        Highlight: {
            session_id: number;
            session: string;
            timestamp: string;
            sensor: string;
            src_ip: string;
            src_country: string;
            session_stage: "scan" | "refused" | "logged-in" | "commands" | "delivery";
            tags: string[];
            commands: string;
            firsts: components["schemas"]["First"][];
            numberFirsts: {
                malware_hash?: string;
                planted_key?: string;
                command_url?: string;
                script_id?: string;
                tag?: string;
            };
        };
        StixBundle: {
            type: "bundle";
            id: string;
            objects?: components["schemas"]["StixIndicator"][];
        };
        StixIndicator: {
            type: "indicator";
            spec_version: "2.1";
            id: string;
            created: string;
            modified: string;
            name: string;
            description: string;
            indicator_types: string[];
            pattern: string;
            pattern_type: "stix";
            valid_from: string;
            valid_until?: string;
            labels?: string[];
            external_references?: {
                source_name: string;
                external_id: string;
                url: string;
            }[];
        };
        MispSummary: {
            Orgc: {
                name: string;
                uuid: string;
            };
            info: string;
            date: string;
            analysis: string;
            threat_level_id: string;
            timestamp: string;
        };
        MispManifest: {
            [key: string]: components["schemas"]["MispSummary"];
        };
        MispEvent: {
            Event: components["schemas"]["MispEventFields"];
        };
        MispEventFields: {
            Orgc: {
                name: string;
                uuid: string;
            };
            info: string;
            date: string;
            analysis: string;
            threat_level_id: string;
            timestamp: string;
            uuid: string;
            published: boolean;
            publish_timestamp: string;
            Attribute: components["schemas"]["MispAttribute"][];
        };
        MispAttribute: {
            uuid: string;
            type: string;
            category: string;
            value: string;
            comment: string;
            to_ids: boolean;
            timestamp: string;
            disable_correlation?: boolean;
            Tag?: {
                name: string;
                colour: string;
            }[];
        };
        TestResponse: {
            status: "success";
            message: string;
        };
        KeyResponse: {
            status: "success";
            data: {
                name: string;
                filter: string | null;
                payloads: boolean;
                expires: string | null;
            };
        };
        HealthResponse: {
            status: "success";
            message: string;
            data: {
                generated: boolean;
                credits: {
                    text: string;
                    url: string;
                }[];
                unfinished: string[];
            };
        };
        AttemptCredential: {
            attempt_credentials: string;
            attempt_login?: "true" | "false";
            attempt_password?: string;
            attempt_username?: string;
            commands?: string;
            malware_hash?: string;
            malware_site?: string;
            malware_type?: string;
            src_asn?: number;
            src_country?: string;
            src_ip?: string;
            src_port?: number;
            protocol?: string;
            sensor?: string;
            dst_asn?: number;
            dst_country?: string;
            dst_ip?: string;
            dst_port?: number;
            traffic_type?: "attack" | "scan";
            client_version?: string;
            client_hassh?: string;
            key_fingerprint?: string;
            command_line?: string;
            download_url?: string;
            command_url?: string;
            forwarding_target?: string;
            src_network?: string;
            script_id?: string;
            attempt_method?: "password" | "publickey" | "none";
            honeypot?: string;
            tag?: string;
            technique?: string;
            session_stage?: "scan" | "refused" | "logged-in" | "commands" | "delivery";
            planted_key?: string;
            malware_filename?: string;
            event_type?: string;
            command_pattern?: string;
            forwarding_port?: number;
            malware_kind?: string;
            malware_architecture?: string;
            numberAttacks: string;
            numberScans: string;
            numberIps?: string;
            numberRecords?: string;
            firstSeen?: string;
            lastSeen?: string;
            numberSensors?: string;
            numberDays?: string;
            previousAttacks?: string;
            previousScans?: string;
            change?: string;
        };
        AttemptLogin: {
            attempt_login: "true" | "false";
            attempt_credentials?: string;
            attempt_password?: string;
            attempt_username?: string;
            commands?: string;
            malware_hash?: string;
            malware_site?: string;
            malware_type?: string;
            src_asn?: number;
            src_country?: string;
            src_ip?: string;
            src_port?: number;
            protocol?: string;
            sensor?: string;
            dst_asn?: number;
            dst_country?: string;
            dst_ip?: string;
            dst_port?: number;
            traffic_type?: "attack" | "scan";
            client_version?: string;
            client_hassh?: string;
            key_fingerprint?: string;
            command_line?: string;
            download_url?: string;
            command_url?: string;
            forwarding_target?: string;
            src_network?: string;
            script_id?: string;
            attempt_method?: "password" | "publickey" | "none";
            honeypot?: string;
            tag?: string;
            technique?: string;
            session_stage?: "scan" | "refused" | "logged-in" | "commands" | "delivery";
            planted_key?: string;
            malware_filename?: string;
            event_type?: string;
            command_pattern?: string;
            forwarding_port?: number;
            malware_kind?: string;
            malware_architecture?: string;
            numberAttacks: string;
            numberScans: string;
            numberIps?: string;
            numberRecords?: string;
            firstSeen?: string;
            lastSeen?: string;
            numberSensors?: string;
            numberDays?: string;
            previousAttacks?: string;
            previousScans?: string;
            change?: string;
        };
        AttemptPassword: {
            attempt_password: string;
            attempt_credentials?: string;
            attempt_login?: "true" | "false";
            attempt_username?: string;
            commands?: string;
            malware_hash?: string;
            malware_site?: string;
            malware_type?: string;
            src_asn?: number;
            src_country?: string;
            src_ip?: string;
            src_port?: number;
            protocol?: string;
            sensor?: string;
            dst_asn?: number;
            dst_country?: string;
            dst_ip?: string;
            dst_port?: number;
            traffic_type?: "attack" | "scan";
            client_version?: string;
            client_hassh?: string;
            key_fingerprint?: string;
            command_line?: string;
            download_url?: string;
            command_url?: string;
            forwarding_target?: string;
            src_network?: string;
            script_id?: string;
            attempt_method?: "password" | "publickey" | "none";
            honeypot?: string;
            tag?: string;
            technique?: string;
            session_stage?: "scan" | "refused" | "logged-in" | "commands" | "delivery";
            planted_key?: string;
            malware_filename?: string;
            event_type?: string;
            command_pattern?: string;
            forwarding_port?: number;
            malware_kind?: string;
            malware_architecture?: string;
            numberAttacks: string;
            numberScans: string;
            numberIps?: string;
            numberRecords?: string;
            firstSeen?: string;
            lastSeen?: string;
            numberSensors?: string;
            numberDays?: string;
            previousAttacks?: string;
            previousScans?: string;
            change?: string;
        };
        AttemptUsername: {
            attempt_username: string;
            attempt_credentials?: string;
            attempt_login?: "true" | "false";
            attempt_password?: string;
            commands?: string;
            malware_hash?: string;
            malware_site?: string;
            malware_type?: string;
            src_asn?: number;
            src_country?: string;
            src_ip?: string;
            src_port?: number;
            protocol?: string;
            sensor?: string;
            dst_asn?: number;
            dst_country?: string;
            dst_ip?: string;
            dst_port?: number;
            traffic_type?: "attack" | "scan";
            client_version?: string;
            client_hassh?: string;
            key_fingerprint?: string;
            command_line?: string;
            download_url?: string;
            command_url?: string;
            forwarding_target?: string;
            src_network?: string;
            script_id?: string;
            attempt_method?: "password" | "publickey" | "none";
            honeypot?: string;
            tag?: string;
            technique?: string;
            session_stage?: "scan" | "refused" | "logged-in" | "commands" | "delivery";
            planted_key?: string;
            malware_filename?: string;
            event_type?: string;
            command_pattern?: string;
            forwarding_port?: number;
            malware_kind?: string;
            malware_architecture?: string;
            numberAttacks: string;
            numberScans: string;
            numberIps?: string;
            numberRecords?: string;
            firstSeen?: string;
            lastSeen?: string;
            numberSensors?: string;
            numberDays?: string;
            previousAttacks?: string;
            previousScans?: string;
            change?: string;
        };
        Command: {
            commands: string;
            attempt_credentials?: string;
            attempt_login?: "true" | "false";
            attempt_password?: string;
            attempt_username?: string;
            malware_hash?: string;
            malware_site?: string;
            malware_type?: string;
            src_asn?: number;
            src_country?: string;
            src_ip?: string;
            src_port?: number;
            protocol?: string;
            sensor?: string;
            dst_asn?: number;
            dst_country?: string;
            dst_ip?: string;
            dst_port?: number;
            traffic_type?: "attack" | "scan";
            client_version?: string;
            client_hassh?: string;
            key_fingerprint?: string;
            command_line?: string;
            download_url?: string;
            command_url?: string;
            forwarding_target?: string;
            src_network?: string;
            script_id?: string;
            attempt_method?: "password" | "publickey" | "none";
            honeypot?: string;
            tag?: string;
            technique?: string;
            session_stage?: "scan" | "refused" | "logged-in" | "commands" | "delivery";
            planted_key?: string;
            malware_filename?: string;
            event_type?: string;
            command_pattern?: string;
            forwarding_port?: number;
            malware_kind?: string;
            malware_architecture?: string;
            numberAttacks: string;
            numberScans: string;
            numberIps?: string;
            numberRecords?: string;
            firstSeen?: string;
            lastSeen?: string;
            numberSensors?: string;
            numberDays?: string;
            previousAttacks?: string;
            previousScans?: string;
            change?: string;
        };
        MalwareHash: {
            malware_hash: string;
            attempt_credentials?: string;
            attempt_login?: "true" | "false";
            attempt_password?: string;
            attempt_username?: string;
            commands?: string;
            malware_site?: string;
            malware_type?: string;
            src_asn?: number;
            src_country?: string;
            src_ip?: string;
            src_port?: number;
            protocol?: string;
            sensor?: string;
            dst_asn?: number;
            dst_country?: string;
            dst_ip?: string;
            dst_port?: number;
            traffic_type?: "attack" | "scan";
            client_version?: string;
            client_hassh?: string;
            key_fingerprint?: string;
            command_line?: string;
            download_url?: string;
            command_url?: string;
            forwarding_target?: string;
            src_network?: string;
            script_id?: string;
            attempt_method?: "password" | "publickey" | "none";
            honeypot?: string;
            tag?: string;
            technique?: string;
            session_stage?: "scan" | "refused" | "logged-in" | "commands" | "delivery";
            planted_key?: string;
            malware_filename?: string;
            event_type?: string;
            command_pattern?: string;
            forwarding_port?: number;
            malware_kind?: string;
            malware_architecture?: string;
            numberAttacks: string;
            numberScans: string;
            numberIps?: string;
            numberRecords?: string;
            firstSeen?: string;
            lastSeen?: string;
            numberSensors?: string;
            numberDays?: string;
            previousAttacks?: string;
            previousScans?: string;
            change?: string;
            malware_size?: number;
        };
        MalwareSite: {
            malware_site: string;
            attempt_credentials?: string;
            attempt_login?: "true" | "false";
            attempt_password?: string;
            attempt_username?: string;
            commands?: string;
            malware_hash?: string;
            malware_type?: string;
            src_asn?: number;
            src_country?: string;
            src_ip?: string;
            src_port?: number;
            protocol?: string;
            sensor?: string;
            dst_asn?: number;
            dst_country?: string;
            dst_ip?: string;
            dst_port?: number;
            traffic_type?: "attack" | "scan";
            client_version?: string;
            client_hassh?: string;
            key_fingerprint?: string;
            command_line?: string;
            download_url?: string;
            command_url?: string;
            forwarding_target?: string;
            src_network?: string;
            script_id?: string;
            attempt_method?: "password" | "publickey" | "none";
            honeypot?: string;
            tag?: string;
            technique?: string;
            session_stage?: "scan" | "refused" | "logged-in" | "commands" | "delivery";
            planted_key?: string;
            malware_filename?: string;
            event_type?: string;
            command_pattern?: string;
            forwarding_port?: number;
            malware_kind?: string;
            malware_architecture?: string;
            numberAttacks: string;
            numberScans: string;
            numberIps?: string;
            numberRecords?: string;
            firstSeen?: string;
            lastSeen?: string;
            numberSensors?: string;
            numberDays?: string;
            previousAttacks?: string;
            previousScans?: string;
            change?: string;
        };
        MalwareType: {
            malware_type: string;
            attempt_credentials?: string;
            attempt_login?: "true" | "false";
            attempt_password?: string;
            attempt_username?: string;
            commands?: string;
            malware_hash?: string;
            malware_site?: string;
            src_asn?: number;
            src_country?: string;
            src_ip?: string;
            src_port?: number;
            protocol?: string;
            sensor?: string;
            dst_asn?: number;
            dst_country?: string;
            dst_ip?: string;
            dst_port?: number;
            traffic_type?: "attack" | "scan";
            client_version?: string;
            client_hassh?: string;
            key_fingerprint?: string;
            command_line?: string;
            download_url?: string;
            command_url?: string;
            forwarding_target?: string;
            src_network?: string;
            script_id?: string;
            attempt_method?: "password" | "publickey" | "none";
            honeypot?: string;
            tag?: string;
            technique?: string;
            session_stage?: "scan" | "refused" | "logged-in" | "commands" | "delivery";
            planted_key?: string;
            malware_filename?: string;
            event_type?: string;
            command_pattern?: string;
            forwarding_port?: number;
            malware_kind?: string;
            malware_architecture?: string;
            numberAttacks: string;
            numberScans: string;
            numberIps?: string;
            numberRecords?: string;
            firstSeen?: string;
            lastSeen?: string;
            numberSensors?: string;
            numberDays?: string;
            previousAttacks?: string;
            previousScans?: string;
            change?: string;
        };
        OriginAsn: {
            src_asn: number;
            attempt_credentials?: string;
            attempt_login?: "true" | "false";
            attempt_password?: string;
            attempt_username?: string;
            commands?: string;
            malware_hash?: string;
            malware_site?: string;
            malware_type?: string;
            src_country?: string;
            src_ip?: string;
            src_port?: number;
            protocol?: string;
            sensor?: string;
            dst_asn?: number;
            dst_country?: string;
            dst_ip?: string;
            dst_port?: number;
            traffic_type?: "attack" | "scan";
            client_version?: string;
            client_hassh?: string;
            key_fingerprint?: string;
            command_line?: string;
            download_url?: string;
            command_url?: string;
            forwarding_target?: string;
            src_network?: string;
            script_id?: string;
            attempt_method?: "password" | "publickey" | "none";
            honeypot?: string;
            tag?: string;
            technique?: string;
            session_stage?: "scan" | "refused" | "logged-in" | "commands" | "delivery";
            planted_key?: string;
            malware_filename?: string;
            event_type?: string;
            command_pattern?: string;
            forwarding_port?: number;
            malware_kind?: string;
            malware_architecture?: string;
            numberAttacks: string;
            numberScans: string;
            numberIps?: string;
            numberRecords?: string;
            firstSeen?: string;
            lastSeen?: string;
            numberSensors?: string;
            numberDays?: string;
            previousAttacks?: string;
            previousScans?: string;
            change?: string;
            as_name?: string;
        };
        OriginCountry: {
            src_country: string;
            attempt_credentials?: string;
            attempt_login?: "true" | "false";
            attempt_password?: string;
            attempt_username?: string;
            commands?: string;
            malware_hash?: string;
            malware_site?: string;
            malware_type?: string;
            src_asn?: number;
            src_ip?: string;
            src_port?: number;
            protocol?: string;
            sensor?: string;
            dst_asn?: number;
            dst_country?: string;
            dst_ip?: string;
            dst_port?: number;
            traffic_type?: "attack" | "scan";
            client_version?: string;
            client_hassh?: string;
            key_fingerprint?: string;
            command_line?: string;
            download_url?: string;
            command_url?: string;
            forwarding_target?: string;
            src_network?: string;
            script_id?: string;
            attempt_method?: "password" | "publickey" | "none";
            honeypot?: string;
            tag?: string;
            technique?: string;
            session_stage?: "scan" | "refused" | "logged-in" | "commands" | "delivery";
            planted_key?: string;
            malware_filename?: string;
            event_type?: string;
            command_pattern?: string;
            forwarding_port?: number;
            malware_kind?: string;
            malware_architecture?: string;
            numberAttacks: string;
            numberScans: string;
            numberIps?: string;
            numberRecords?: string;
            firstSeen?: string;
            lastSeen?: string;
            numberSensors?: string;
            numberDays?: string;
            previousAttacks?: string;
            previousScans?: string;
            change?: string;
        };
        OriginIp: {
            src_ip: string;
            attempt_credentials?: string;
            attempt_login?: "true" | "false";
            attempt_password?: string;
            attempt_username?: string;
            commands?: string;
            malware_hash?: string;
            malware_site?: string;
            malware_type?: string;
            src_asn?: number;
            src_country?: string;
            src_port?: number;
            protocol?: string;
            sensor?: string;
            dst_asn?: number;
            dst_country?: string;
            dst_ip?: string;
            dst_port?: number;
            traffic_type?: "attack" | "scan";
            client_version?: string;
            client_hassh?: string;
            key_fingerprint?: string;
            command_line?: string;
            download_url?: string;
            command_url?: string;
            forwarding_target?: string;
            src_network?: string;
            script_id?: string;
            attempt_method?: "password" | "publickey" | "none";
            honeypot?: string;
            tag?: string;
            technique?: string;
            session_stage?: "scan" | "refused" | "logged-in" | "commands" | "delivery";
            planted_key?: string;
            malware_filename?: string;
            event_type?: string;
            command_pattern?: string;
            forwarding_port?: number;
            malware_kind?: string;
            malware_architecture?: string;
            numberAttacks: string;
            numberScans: string;
            numberIps?: string;
            numberRecords?: string;
            firstSeen?: string;
            lastSeen?: string;
            numberSensors?: string;
            numberDays?: string;
            previousAttacks?: string;
            previousScans?: string;
            change?: string;
        };
        OriginPort: {
            src_port: number;
            attempt_credentials?: string;
            attempt_login?: "true" | "false";
            attempt_password?: string;
            attempt_username?: string;
            commands?: string;
            malware_hash?: string;
            malware_site?: string;
            malware_type?: string;
            src_asn?: number;
            src_country?: string;
            src_ip?: string;
            protocol?: string;
            sensor?: string;
            dst_asn?: number;
            dst_country?: string;
            dst_ip?: string;
            dst_port?: number;
            traffic_type?: "attack" | "scan";
            client_version?: string;
            client_hassh?: string;
            key_fingerprint?: string;
            command_line?: string;
            download_url?: string;
            command_url?: string;
            forwarding_target?: string;
            src_network?: string;
            script_id?: string;
            attempt_method?: "password" | "publickey" | "none";
            honeypot?: string;
            tag?: string;
            technique?: string;
            session_stage?: "scan" | "refused" | "logged-in" | "commands" | "delivery";
            planted_key?: string;
            malware_filename?: string;
            event_type?: string;
            command_pattern?: string;
            forwarding_port?: number;
            malware_kind?: string;
            malware_architecture?: string;
            numberAttacks: string;
            numberScans: string;
            numberIps?: string;
            numberRecords?: string;
            firstSeen?: string;
            lastSeen?: string;
            numberSensors?: string;
            numberDays?: string;
            previousAttacks?: string;
            previousScans?: string;
            change?: string;
        };
        Protocol: {
            protocol: string;
            attempt_credentials?: string;
            attempt_login?: "true" | "false";
            attempt_password?: string;
            attempt_username?: string;
            commands?: string;
            malware_hash?: string;
            malware_site?: string;
            malware_type?: string;
            src_asn?: number;
            src_country?: string;
            src_ip?: string;
            src_port?: number;
            sensor?: string;
            dst_asn?: number;
            dst_country?: string;
            dst_ip?: string;
            dst_port?: number;
            traffic_type?: "attack" | "scan";
            client_version?: string;
            client_hassh?: string;
            key_fingerprint?: string;
            command_line?: string;
            download_url?: string;
            command_url?: string;
            forwarding_target?: string;
            src_network?: string;
            script_id?: string;
            attempt_method?: "password" | "publickey" | "none";
            honeypot?: string;
            tag?: string;
            technique?: string;
            session_stage?: "scan" | "refused" | "logged-in" | "commands" | "delivery";
            planted_key?: string;
            malware_filename?: string;
            event_type?: string;
            command_pattern?: string;
            forwarding_port?: number;
            malware_kind?: string;
            malware_architecture?: string;
            numberAttacks: string;
            numberScans: string;
            numberIps?: string;
            numberRecords?: string;
            firstSeen?: string;
            lastSeen?: string;
            numberSensors?: string;
            numberDays?: string;
            previousAttacks?: string;
            previousScans?: string;
            change?: string;
        };
        Sensor: {
            sensor: string;
            attempt_credentials?: string;
            attempt_login?: "true" | "false";
            attempt_password?: string;
            attempt_username?: string;
            commands?: string;
            malware_hash?: string;
            malware_site?: string;
            malware_type?: string;
            src_asn?: number;
            src_country?: string;
            src_ip?: string;
            src_port?: number;
            protocol?: string;
            dst_asn?: number;
            dst_country?: string;
            dst_ip?: string;
            dst_port?: number;
            traffic_type?: "attack" | "scan";
            client_version?: string;
            client_hassh?: string;
            key_fingerprint?: string;
            command_line?: string;
            download_url?: string;
            command_url?: string;
            forwarding_target?: string;
            src_network?: string;
            script_id?: string;
            attempt_method?: "password" | "publickey" | "none";
            honeypot?: string;
            tag?: string;
            technique?: string;
            session_stage?: "scan" | "refused" | "logged-in" | "commands" | "delivery";
            planted_key?: string;
            malware_filename?: string;
            event_type?: string;
            command_pattern?: string;
            forwarding_port?: number;
            malware_kind?: string;
            malware_architecture?: string;
            numberAttacks: string;
            numberScans: string;
            numberIps?: string;
            numberRecords?: string;
            firstSeen?: string;
            lastSeen?: string;
            numberSensors?: string;
            numberDays?: string;
            previousAttacks?: string;
            previousScans?: string;
            change?: string;
        };
        TargetAsn: {
            dst_asn: number;
            attempt_credentials?: string;
            attempt_login?: "true" | "false";
            attempt_password?: string;
            attempt_username?: string;
            commands?: string;
            malware_hash?: string;
            malware_site?: string;
            malware_type?: string;
            src_asn?: number;
            src_country?: string;
            src_ip?: string;
            src_port?: number;
            protocol?: string;
            sensor?: string;
            dst_country?: string;
            dst_ip?: string;
            dst_port?: number;
            traffic_type?: "attack" | "scan";
            client_version?: string;
            client_hassh?: string;
            key_fingerprint?: string;
            command_line?: string;
            download_url?: string;
            command_url?: string;
            forwarding_target?: string;
            src_network?: string;
            script_id?: string;
            attempt_method?: "password" | "publickey" | "none";
            honeypot?: string;
            tag?: string;
            technique?: string;
            session_stage?: "scan" | "refused" | "logged-in" | "commands" | "delivery";
            planted_key?: string;
            malware_filename?: string;
            event_type?: string;
            command_pattern?: string;
            forwarding_port?: number;
            malware_kind?: string;
            malware_architecture?: string;
            numberAttacks: string;
            numberScans: string;
            numberIps?: string;
            numberRecords?: string;
            firstSeen?: string;
            lastSeen?: string;
            numberSensors?: string;
            numberDays?: string;
            previousAttacks?: string;
            previousScans?: string;
            change?: string;
            as_name?: string;
        };
        TargetCountry: {
            dst_country: string;
            attempt_credentials?: string;
            attempt_login?: "true" | "false";
            attempt_password?: string;
            attempt_username?: string;
            commands?: string;
            malware_hash?: string;
            malware_site?: string;
            malware_type?: string;
            src_asn?: number;
            src_country?: string;
            src_ip?: string;
            src_port?: number;
            protocol?: string;
            sensor?: string;
            dst_asn?: number;
            dst_ip?: string;
            dst_port?: number;
            traffic_type?: "attack" | "scan";
            client_version?: string;
            client_hassh?: string;
            key_fingerprint?: string;
            command_line?: string;
            download_url?: string;
            command_url?: string;
            forwarding_target?: string;
            src_network?: string;
            script_id?: string;
            attempt_method?: "password" | "publickey" | "none";
            honeypot?: string;
            tag?: string;
            technique?: string;
            session_stage?: "scan" | "refused" | "logged-in" | "commands" | "delivery";
            planted_key?: string;
            malware_filename?: string;
            event_type?: string;
            command_pattern?: string;
            forwarding_port?: number;
            malware_kind?: string;
            malware_architecture?: string;
            numberAttacks: string;
            numberScans: string;
            numberIps?: string;
            numberRecords?: string;
            firstSeen?: string;
            lastSeen?: string;
            numberSensors?: string;
            numberDays?: string;
            previousAttacks?: string;
            previousScans?: string;
            change?: string;
        };
        TargetIp: {
            dst_ip: string;
            attempt_credentials?: string;
            attempt_login?: "true" | "false";
            attempt_password?: string;
            attempt_username?: string;
            commands?: string;
            malware_hash?: string;
            malware_site?: string;
            malware_type?: string;
            src_asn?: number;
            src_country?: string;
            src_ip?: string;
            src_port?: number;
            protocol?: string;
            sensor?: string;
            dst_asn?: number;
            dst_country?: string;
            dst_port?: number;
            traffic_type?: "attack" | "scan";
            client_version?: string;
            client_hassh?: string;
            key_fingerprint?: string;
            command_line?: string;
            download_url?: string;
            command_url?: string;
            forwarding_target?: string;
            src_network?: string;
            script_id?: string;
            attempt_method?: "password" | "publickey" | "none";
            honeypot?: string;
            tag?: string;
            technique?: string;
            session_stage?: "scan" | "refused" | "logged-in" | "commands" | "delivery";
            planted_key?: string;
            malware_filename?: string;
            event_type?: string;
            command_pattern?: string;
            forwarding_port?: number;
            malware_kind?: string;
            malware_architecture?: string;
            numberAttacks: string;
            numberScans: string;
            numberIps?: string;
            numberRecords?: string;
            firstSeen?: string;
            lastSeen?: string;
            numberSensors?: string;
            numberDays?: string;
            previousAttacks?: string;
            previousScans?: string;
            change?: string;
        };
        TargetPort: {
            dst_port: number;
            attempt_credentials?: string;
            attempt_login?: "true" | "false";
            attempt_password?: string;
            attempt_username?: string;
            commands?: string;
            malware_hash?: string;
            malware_site?: string;
            malware_type?: string;
            src_asn?: number;
            src_country?: string;
            src_ip?: string;
            src_port?: number;
            protocol?: string;
            sensor?: string;
            dst_asn?: number;
            dst_country?: string;
            dst_ip?: string;
            traffic_type?: "attack" | "scan";
            client_version?: string;
            client_hassh?: string;
            key_fingerprint?: string;
            command_line?: string;
            download_url?: string;
            command_url?: string;
            forwarding_target?: string;
            src_network?: string;
            script_id?: string;
            attempt_method?: "password" | "publickey" | "none";
            honeypot?: string;
            tag?: string;
            technique?: string;
            session_stage?: "scan" | "refused" | "logged-in" | "commands" | "delivery";
            planted_key?: string;
            malware_filename?: string;
            event_type?: string;
            command_pattern?: string;
            forwarding_port?: number;
            malware_kind?: string;
            malware_architecture?: string;
            numberAttacks: string;
            numberScans: string;
            numberIps?: string;
            numberRecords?: string;
            firstSeen?: string;
            lastSeen?: string;
            numberSensors?: string;
            numberDays?: string;
            previousAttacks?: string;
            previousScans?: string;
            change?: string;
        };
        TrafficType: {
            traffic_type: "attack" | "scan";
            attempt_credentials?: string;
            attempt_login?: "true" | "false";
            attempt_password?: string;
            attempt_username?: string;
            commands?: string;
            malware_hash?: string;
            malware_site?: string;
            malware_type?: string;
            src_asn?: number;
            src_country?: string;
            src_ip?: string;
            src_port?: number;
            protocol?: string;
            sensor?: string;
            dst_asn?: number;
            dst_country?: string;
            dst_ip?: string;
            dst_port?: number;
            client_version?: string;
            client_hassh?: string;
            key_fingerprint?: string;
            command_line?: string;
            download_url?: string;
            command_url?: string;
            forwarding_target?: string;
            src_network?: string;
            script_id?: string;
            attempt_method?: "password" | "publickey" | "none";
            honeypot?: string;
            tag?: string;
            technique?: string;
            session_stage?: "scan" | "refused" | "logged-in" | "commands" | "delivery";
            planted_key?: string;
            malware_filename?: string;
            event_type?: string;
            command_pattern?: string;
            forwarding_port?: number;
            malware_kind?: string;
            malware_architecture?: string;
            numberAttacks: string;
            numberScans: string;
            numberIps?: string;
            numberRecords?: string;
            firstSeen?: string;
            lastSeen?: string;
            numberSensors?: string;
            numberDays?: string;
            previousAttacks?: string;
            previousScans?: string;
            change?: string;
        };
        ClientVersion: {
            client_version: string;
            attempt_credentials?: string;
            attempt_login?: "true" | "false";
            attempt_password?: string;
            attempt_username?: string;
            commands?: string;
            malware_hash?: string;
            malware_site?: string;
            malware_type?: string;
            src_asn?: number;
            src_country?: string;
            src_ip?: string;
            src_port?: number;
            protocol?: string;
            sensor?: string;
            dst_asn?: number;
            dst_country?: string;
            dst_ip?: string;
            dst_port?: number;
            traffic_type?: "attack" | "scan";
            client_hassh?: string;
            key_fingerprint?: string;
            command_line?: string;
            download_url?: string;
            command_url?: string;
            forwarding_target?: string;
            src_network?: string;
            script_id?: string;
            attempt_method?: "password" | "publickey" | "none";
            honeypot?: string;
            tag?: string;
            technique?: string;
            session_stage?: "scan" | "refused" | "logged-in" | "commands" | "delivery";
            planted_key?: string;
            malware_filename?: string;
            event_type?: string;
            command_pattern?: string;
            forwarding_port?: number;
            malware_kind?: string;
            malware_architecture?: string;
            numberAttacks: string;
            numberScans: string;
            numberIps?: string;
            numberRecords?: string;
            firstSeen?: string;
            lastSeen?: string;
            numberSensors?: string;
            numberDays?: string;
            previousAttacks?: string;
            previousScans?: string;
            change?: string;
        };
        ClientHassh: {
            client_hassh: string;
            attempt_credentials?: string;
            attempt_login?: "true" | "false";
            attempt_password?: string;
            attempt_username?: string;
            commands?: string;
            malware_hash?: string;
            malware_site?: string;
            malware_type?: string;
            src_asn?: number;
            src_country?: string;
            src_ip?: string;
            src_port?: number;
            protocol?: string;
            sensor?: string;
            dst_asn?: number;
            dst_country?: string;
            dst_ip?: string;
            dst_port?: number;
            traffic_type?: "attack" | "scan";
            client_version?: string;
            key_fingerprint?: string;
            command_line?: string;
            download_url?: string;
            command_url?: string;
            forwarding_target?: string;
            src_network?: string;
            script_id?: string;
            attempt_method?: "password" | "publickey" | "none";
            honeypot?: string;
            tag?: string;
            technique?: string;
            session_stage?: "scan" | "refused" | "logged-in" | "commands" | "delivery";
            planted_key?: string;
            malware_filename?: string;
            event_type?: string;
            command_pattern?: string;
            forwarding_port?: number;
            malware_kind?: string;
            malware_architecture?: string;
            numberAttacks: string;
            numberScans: string;
            numberIps?: string;
            numberRecords?: string;
            firstSeen?: string;
            lastSeen?: string;
            numberSensors?: string;
            numberDays?: string;
            previousAttacks?: string;
            previousScans?: string;
            change?: string;
        };
        PublicKey: {
            key_fingerprint: string;
            attempt_credentials?: string;
            attempt_login?: "true" | "false";
            attempt_password?: string;
            attempt_username?: string;
            commands?: string;
            malware_hash?: string;
            malware_site?: string;
            malware_type?: string;
            src_asn?: number;
            src_country?: string;
            src_ip?: string;
            src_port?: number;
            protocol?: string;
            sensor?: string;
            dst_asn?: number;
            dst_country?: string;
            dst_ip?: string;
            dst_port?: number;
            traffic_type?: "attack" | "scan";
            client_version?: string;
            client_hassh?: string;
            command_line?: string;
            download_url?: string;
            command_url?: string;
            forwarding_target?: string;
            src_network?: string;
            script_id?: string;
            attempt_method?: "password" | "publickey" | "none";
            honeypot?: string;
            tag?: string;
            technique?: string;
            session_stage?: "scan" | "refused" | "logged-in" | "commands" | "delivery";
            planted_key?: string;
            malware_filename?: string;
            event_type?: string;
            command_pattern?: string;
            forwarding_port?: number;
            malware_kind?: string;
            malware_architecture?: string;
            numberAttacks: string;
            numberScans: string;
            numberIps?: string;
            numberRecords?: string;
            firstSeen?: string;
            lastSeen?: string;
            numberSensors?: string;
            numberDays?: string;
            previousAttacks?: string;
            previousScans?: string;
            change?: string;
        };
        CommandLine: {
            command_line: string;
            attempt_credentials?: string;
            attempt_login?: "true" | "false";
            attempt_password?: string;
            attempt_username?: string;
            commands?: string;
            malware_hash?: string;
            malware_site?: string;
            malware_type?: string;
            src_asn?: number;
            src_country?: string;
            src_ip?: string;
            src_port?: number;
            protocol?: string;
            sensor?: string;
            dst_asn?: number;
            dst_country?: string;
            dst_ip?: string;
            dst_port?: number;
            traffic_type?: "attack" | "scan";
            client_version?: string;
            client_hassh?: string;
            key_fingerprint?: string;
            download_url?: string;
            command_url?: string;
            forwarding_target?: string;
            src_network?: string;
            script_id?: string;
            attempt_method?: "password" | "publickey" | "none";
            honeypot?: string;
            tag?: string;
            technique?: string;
            session_stage?: "scan" | "refused" | "logged-in" | "commands" | "delivery";
            planted_key?: string;
            malware_filename?: string;
            event_type?: string;
            command_pattern?: string;
            forwarding_port?: number;
            malware_kind?: string;
            malware_architecture?: string;
            numberAttacks: string;
            numberScans: string;
            numberIps?: string;
            numberRecords?: string;
            firstSeen?: string;
            lastSeen?: string;
            numberSensors?: string;
            numberDays?: string;
            previousAttacks?: string;
            previousScans?: string;
            change?: string;
        };
        DownloadUrl: {
            download_url: string;
            attempt_credentials?: string;
            attempt_login?: "true" | "false";
            attempt_password?: string;
            attempt_username?: string;
            commands?: string;
            malware_hash?: string;
            malware_site?: string;
            malware_type?: string;
            src_asn?: number;
            src_country?: string;
            src_ip?: string;
            src_port?: number;
            protocol?: string;
            sensor?: string;
            dst_asn?: number;
            dst_country?: string;
            dst_ip?: string;
            dst_port?: number;
            traffic_type?: "attack" | "scan";
            client_version?: string;
            client_hassh?: string;
            key_fingerprint?: string;
            command_line?: string;
            command_url?: string;
            forwarding_target?: string;
            src_network?: string;
            script_id?: string;
            attempt_method?: "password" | "publickey" | "none";
            honeypot?: string;
            tag?: string;
            technique?: string;
            session_stage?: "scan" | "refused" | "logged-in" | "commands" | "delivery";
            planted_key?: string;
            malware_filename?: string;
            event_type?: string;
            command_pattern?: string;
            forwarding_port?: number;
            malware_kind?: string;
            malware_architecture?: string;
            numberAttacks: string;
            numberScans: string;
            numberIps?: string;
            numberRecords?: string;
            firstSeen?: string;
            lastSeen?: string;
            numberSensors?: string;
            numberDays?: string;
            previousAttacks?: string;
            previousScans?: string;
            change?: string;
        };
        CommandUrl: {
            command_url: string;
            attempt_credentials?: string;
            attempt_login?: "true" | "false";
            attempt_password?: string;
            attempt_username?: string;
            commands?: string;
            malware_hash?: string;
            malware_site?: string;
            malware_type?: string;
            src_asn?: number;
            src_country?: string;
            src_ip?: string;
            src_port?: number;
            protocol?: string;
            sensor?: string;
            dst_asn?: number;
            dst_country?: string;
            dst_ip?: string;
            dst_port?: number;
            traffic_type?: "attack" | "scan";
            client_version?: string;
            client_hassh?: string;
            key_fingerprint?: string;
            command_line?: string;
            download_url?: string;
            forwarding_target?: string;
            src_network?: string;
            script_id?: string;
            attempt_method?: "password" | "publickey" | "none";
            honeypot?: string;
            tag?: string;
            technique?: string;
            session_stage?: "scan" | "refused" | "logged-in" | "commands" | "delivery";
            planted_key?: string;
            malware_filename?: string;
            event_type?: string;
            command_pattern?: string;
            forwarding_port?: number;
            malware_kind?: string;
            malware_architecture?: string;
            numberAttacks: string;
            numberScans: string;
            numberIps?: string;
            numberRecords?: string;
            firstSeen?: string;
            lastSeen?: string;
            numberSensors?: string;
            numberDays?: string;
            previousAttacks?: string;
            previousScans?: string;
            change?: string;
        };
        ForwardingTarget: {
            forwarding_target: string;
            attempt_credentials?: string;
            attempt_login?: "true" | "false";
            attempt_password?: string;
            attempt_username?: string;
            commands?: string;
            malware_hash?: string;
            malware_site?: string;
            malware_type?: string;
            src_asn?: number;
            src_country?: string;
            src_ip?: string;
            src_port?: number;
            protocol?: string;
            sensor?: string;
            dst_asn?: number;
            dst_country?: string;
            dst_ip?: string;
            dst_port?: number;
            traffic_type?: "attack" | "scan";
            client_version?: string;
            client_hassh?: string;
            key_fingerprint?: string;
            command_line?: string;
            download_url?: string;
            command_url?: string;
            src_network?: string;
            script_id?: string;
            attempt_method?: "password" | "publickey" | "none";
            honeypot?: string;
            tag?: string;
            technique?: string;
            session_stage?: "scan" | "refused" | "logged-in" | "commands" | "delivery";
            planted_key?: string;
            malware_filename?: string;
            event_type?: string;
            command_pattern?: string;
            forwarding_port?: number;
            malware_kind?: string;
            malware_architecture?: string;
            numberAttacks: string;
            numberScans: string;
            numberIps?: string;
            numberRecords?: string;
            firstSeen?: string;
            lastSeen?: string;
            numberSensors?: string;
            numberDays?: string;
            previousAttacks?: string;
            previousScans?: string;
            change?: string;
        };
        OriginNetwork: {
            src_network: string;
            attempt_credentials?: string;
            attempt_login?: "true" | "false";
            attempt_password?: string;
            attempt_username?: string;
            commands?: string;
            malware_hash?: string;
            malware_site?: string;
            malware_type?: string;
            src_asn?: number;
            src_country?: string;
            src_ip?: string;
            src_port?: number;
            protocol?: string;
            sensor?: string;
            dst_asn?: number;
            dst_country?: string;
            dst_ip?: string;
            dst_port?: number;
            traffic_type?: "attack" | "scan";
            client_version?: string;
            client_hassh?: string;
            key_fingerprint?: string;
            command_line?: string;
            download_url?: string;
            command_url?: string;
            forwarding_target?: string;
            script_id?: string;
            attempt_method?: "password" | "publickey" | "none";
            honeypot?: string;
            tag?: string;
            technique?: string;
            session_stage?: "scan" | "refused" | "logged-in" | "commands" | "delivery";
            planted_key?: string;
            malware_filename?: string;
            event_type?: string;
            command_pattern?: string;
            forwarding_port?: number;
            malware_kind?: string;
            malware_architecture?: string;
            numberAttacks: string;
            numberScans: string;
            numberIps?: string;
            numberRecords?: string;
            firstSeen?: string;
            lastSeen?: string;
            numberSensors?: string;
            numberDays?: string;
            previousAttacks?: string;
            previousScans?: string;
            change?: string;
        };
        Script: {
            script_id: string;
            attempt_credentials?: string;
            attempt_login?: "true" | "false";
            attempt_password?: string;
            attempt_username?: string;
            commands?: string;
            malware_hash?: string;
            malware_site?: string;
            malware_type?: string;
            src_asn?: number;
            src_country?: string;
            src_ip?: string;
            src_port?: number;
            protocol?: string;
            sensor?: string;
            dst_asn?: number;
            dst_country?: string;
            dst_ip?: string;
            dst_port?: number;
            traffic_type?: "attack" | "scan";
            client_version?: string;
            client_hassh?: string;
            key_fingerprint?: string;
            command_line?: string;
            download_url?: string;
            command_url?: string;
            forwarding_target?: string;
            src_network?: string;
            attempt_method?: "password" | "publickey" | "none";
            honeypot?: string;
            tag?: string;
            technique?: string;
            session_stage?: "scan" | "refused" | "logged-in" | "commands" | "delivery";
            planted_key?: string;
            malware_filename?: string;
            event_type?: string;
            command_pattern?: string;
            forwarding_port?: number;
            malware_kind?: string;
            malware_architecture?: string;
            numberAttacks: string;
            numberScans: string;
            numberIps?: string;
            numberRecords?: string;
            firstSeen?: string;
            lastSeen?: string;
            numberSensors?: string;
            numberDays?: string;
            previousAttacks?: string;
            previousScans?: string;
            change?: string;
            example: string;
        };
        AttemptMethod: {
            attempt_method: "password" | "publickey" | "none";
            attempt_credentials?: string;
            attempt_login?: "true" | "false";
            attempt_password?: string;
            attempt_username?: string;
            commands?: string;
            malware_hash?: string;
            malware_site?: string;
            malware_type?: string;
            src_asn?: number;
            src_country?: string;
            src_ip?: string;
            src_port?: number;
            protocol?: string;
            sensor?: string;
            dst_asn?: number;
            dst_country?: string;
            dst_ip?: string;
            dst_port?: number;
            traffic_type?: "attack" | "scan";
            client_version?: string;
            client_hassh?: string;
            key_fingerprint?: string;
            command_line?: string;
            download_url?: string;
            command_url?: string;
            forwarding_target?: string;
            src_network?: string;
            script_id?: string;
            honeypot?: string;
            tag?: string;
            technique?: string;
            session_stage?: "scan" | "refused" | "logged-in" | "commands" | "delivery";
            planted_key?: string;
            malware_filename?: string;
            event_type?: string;
            command_pattern?: string;
            forwarding_port?: number;
            malware_kind?: string;
            malware_architecture?: string;
            numberAttacks: string;
            numberScans: string;
            numberIps?: string;
            numberRecords?: string;
            firstSeen?: string;
            lastSeen?: string;
            numberSensors?: string;
            numberDays?: string;
            previousAttacks?: string;
            previousScans?: string;
            change?: string;
        };
        Honeypot: {
            honeypot: string;
            attempt_credentials?: string;
            attempt_login?: "true" | "false";
            attempt_password?: string;
            attempt_username?: string;
            commands?: string;
            malware_hash?: string;
            malware_site?: string;
            malware_type?: string;
            src_asn?: number;
            src_country?: string;
            src_ip?: string;
            src_port?: number;
            protocol?: string;
            sensor?: string;
            dst_asn?: number;
            dst_country?: string;
            dst_ip?: string;
            dst_port?: number;
            traffic_type?: "attack" | "scan";
            client_version?: string;
            client_hassh?: string;
            key_fingerprint?: string;
            command_line?: string;
            download_url?: string;
            command_url?: string;
            forwarding_target?: string;
            src_network?: string;
            script_id?: string;
            attempt_method?: "password" | "publickey" | "none";
            tag?: string;
            technique?: string;
            session_stage?: "scan" | "refused" | "logged-in" | "commands" | "delivery";
            planted_key?: string;
            malware_filename?: string;
            event_type?: string;
            command_pattern?: string;
            forwarding_port?: number;
            malware_kind?: string;
            malware_architecture?: string;
            numberAttacks: string;
            numberScans: string;
            numberIps?: string;
            numberRecords?: string;
            firstSeen?: string;
            lastSeen?: string;
            numberSensors?: string;
            numberDays?: string;
            previousAttacks?: string;
            previousScans?: string;
            change?: string;
        };
        Tag: {
            tag: string;
            attempt_credentials?: string;
            attempt_login?: "true" | "false";
            attempt_password?: string;
            attempt_username?: string;
            commands?: string;
            malware_hash?: string;
            malware_site?: string;
            malware_type?: string;
            src_asn?: number;
            src_country?: string;
            src_ip?: string;
            src_port?: number;
            protocol?: string;
            sensor?: string;
            dst_asn?: number;
            dst_country?: string;
            dst_ip?: string;
            dst_port?: number;
            traffic_type?: "attack" | "scan";
            client_version?: string;
            client_hassh?: string;
            key_fingerprint?: string;
            command_line?: string;
            download_url?: string;
            command_url?: string;
            forwarding_target?: string;
            src_network?: string;
            script_id?: string;
            attempt_method?: "password" | "publickey" | "none";
            honeypot?: string;
            technique?: string;
            session_stage?: "scan" | "refused" | "logged-in" | "commands" | "delivery";
            planted_key?: string;
            malware_filename?: string;
            event_type?: string;
            command_pattern?: string;
            forwarding_port?: number;
            malware_kind?: string;
            malware_architecture?: string;
            numberAttacks: string;
            numberScans: string;
            numberIps?: string;
            numberRecords?: string;
            firstSeen?: string;
            lastSeen?: string;
            numberSensors?: string;
            numberDays?: string;
            previousAttacks?: string;
            previousScans?: string;
            change?: string;
            kind: "behaviour" | "campaign";
            description: string;
            techniques: string[];
        };
        Technique: {
            technique: string;
            attempt_credentials?: string;
            attempt_login?: "true" | "false";
            attempt_password?: string;
            attempt_username?: string;
            commands?: string;
            malware_hash?: string;
            malware_site?: string;
            malware_type?: string;
            src_asn?: number;
            src_country?: string;
            src_ip?: string;
            src_port?: number;
            protocol?: string;
            sensor?: string;
            dst_asn?: number;
            dst_country?: string;
            dst_ip?: string;
            dst_port?: number;
            traffic_type?: "attack" | "scan";
            client_version?: string;
            client_hassh?: string;
            key_fingerprint?: string;
            command_line?: string;
            download_url?: string;
            command_url?: string;
            forwarding_target?: string;
            src_network?: string;
            script_id?: string;
            attempt_method?: "password" | "publickey" | "none";
            honeypot?: string;
            tag?: string;
            session_stage?: "scan" | "refused" | "logged-in" | "commands" | "delivery";
            planted_key?: string;
            malware_filename?: string;
            event_type?: string;
            command_pattern?: string;
            forwarding_port?: number;
            malware_kind?: string;
            malware_architecture?: string;
            numberAttacks: string;
            numberScans: string;
            numberIps?: string;
            numberRecords?: string;
            firstSeen?: string;
            lastSeen?: string;
            numberSensors?: string;
            numberDays?: string;
            previousAttacks?: string;
            previousScans?: string;
            change?: string;
            name: string;
            tactics: string[];
        };
        SessionStage: {
            session_stage: "scan" | "refused" | "logged-in" | "commands" | "delivery";
            attempt_credentials?: string;
            attempt_login?: "true" | "false";
            attempt_password?: string;
            attempt_username?: string;
            commands?: string;
            malware_hash?: string;
            malware_site?: string;
            malware_type?: string;
            src_asn?: number;
            src_country?: string;
            src_ip?: string;
            src_port?: number;
            protocol?: string;
            sensor?: string;
            dst_asn?: number;
            dst_country?: string;
            dst_ip?: string;
            dst_port?: number;
            traffic_type?: "attack" | "scan";
            client_version?: string;
            client_hassh?: string;
            key_fingerprint?: string;
            command_line?: string;
            download_url?: string;
            command_url?: string;
            forwarding_target?: string;
            src_network?: string;
            script_id?: string;
            attempt_method?: "password" | "publickey" | "none";
            honeypot?: string;
            tag?: string;
            technique?: string;
            planted_key?: string;
            malware_filename?: string;
            event_type?: string;
            command_pattern?: string;
            forwarding_port?: number;
            malware_kind?: string;
            malware_architecture?: string;
            numberAttacks: string;
            numberScans: string;
            numberIps?: string;
            numberRecords?: string;
            firstSeen?: string;
            lastSeen?: string;
            numberSensors?: string;
            numberDays?: string;
            previousAttacks?: string;
            previousScans?: string;
            change?: string;
        };
        PlantedKey: {
            planted_key: string;
            attempt_credentials?: string;
            attempt_login?: "true" | "false";
            attempt_password?: string;
            attempt_username?: string;
            commands?: string;
            malware_hash?: string;
            malware_site?: string;
            malware_type?: string;
            src_asn?: number;
            src_country?: string;
            src_ip?: string;
            src_port?: number;
            protocol?: string;
            sensor?: string;
            dst_asn?: number;
            dst_country?: string;
            dst_ip?: string;
            dst_port?: number;
            traffic_type?: "attack" | "scan";
            client_version?: string;
            client_hassh?: string;
            key_fingerprint: string;
            command_line?: string;
            download_url?: string;
            command_url?: string;
            forwarding_target?: string;
            src_network?: string;
            script_id?: string;
            attempt_method?: "password" | "publickey" | "none";
            honeypot?: string;
            tag?: string;
            technique?: string;
            session_stage?: "scan" | "refused" | "logged-in" | "commands" | "delivery";
            malware_filename?: string;
            event_type?: string;
            command_pattern?: string;
            forwarding_port?: number;
            malware_kind?: string;
            malware_architecture?: string;
            numberAttacks: string;
            numberScans: string;
            numberIps?: string;
            numberRecords?: string;
            firstSeen?: string;
            lastSeen?: string;
            numberSensors?: string;
            numberDays?: string;
            previousAttacks?: string;
            previousScans?: string;
            change?: string;
            comment: string;
        };
        MalwareFilename: {
            malware_filename: string;
            attempt_credentials?: string;
            attempt_login?: "true" | "false";
            attempt_password?: string;
            attempt_username?: string;
            commands?: string;
            malware_hash?: string;
            malware_site?: string;
            malware_type?: string;
            src_asn?: number;
            src_country?: string;
            src_ip?: string;
            src_port?: number;
            protocol?: string;
            sensor?: string;
            dst_asn?: number;
            dst_country?: string;
            dst_ip?: string;
            dst_port?: number;
            traffic_type?: "attack" | "scan";
            client_version?: string;
            client_hassh?: string;
            key_fingerprint?: string;
            command_line?: string;
            download_url?: string;
            command_url?: string;
            forwarding_target?: string;
            src_network?: string;
            script_id?: string;
            attempt_method?: "password" | "publickey" | "none";
            honeypot?: string;
            tag?: string;
            technique?: string;
            session_stage?: "scan" | "refused" | "logged-in" | "commands" | "delivery";
            planted_key?: string;
            event_type?: string;
            command_pattern?: string;
            forwarding_port?: number;
            malware_kind?: string;
            malware_architecture?: string;
            numberAttacks: string;
            numberScans: string;
            numberIps?: string;
            numberRecords?: string;
            firstSeen?: string;
            lastSeen?: string;
            numberSensors?: string;
            numberDays?: string;
            previousAttacks?: string;
            previousScans?: string;
            change?: string;
        };
        EventType: {
            event_type: string;
            attempt_credentials?: string;
            attempt_login?: "true" | "false";
            attempt_password?: string;
            attempt_username?: string;
            commands?: string;
            malware_hash?: string;
            malware_site?: string;
            malware_type?: string;
            src_asn?: number;
            src_country?: string;
            src_ip?: string;
            src_port?: number;
            protocol?: string;
            sensor?: string;
            dst_asn?: number;
            dst_country?: string;
            dst_ip?: string;
            dst_port?: number;
            traffic_type?: "attack" | "scan";
            client_version?: string;
            client_hassh?: string;
            key_fingerprint?: string;
            command_line?: string;
            download_url?: string;
            command_url?: string;
            forwarding_target?: string;
            src_network?: string;
            script_id?: string;
            attempt_method?: "password" | "publickey" | "none";
            honeypot?: string;
            tag?: string;
            technique?: string;
            session_stage?: "scan" | "refused" | "logged-in" | "commands" | "delivery";
            planted_key?: string;
            malware_filename?: string;
            command_pattern?: string;
            forwarding_port?: number;
            malware_kind?: string;
            malware_architecture?: string;
            numberAttacks: string;
            numberScans: string;
            numberIps?: string;
            numberRecords?: string;
            firstSeen?: string;
            lastSeen?: string;
            numberSensors?: string;
            numberDays?: string;
            previousAttacks?: string;
            previousScans?: string;
            change?: string;
        };
        CommandPattern: {
            command_pattern: string;
            attempt_credentials?: string;
            attempt_login?: "true" | "false";
            attempt_password?: string;
            attempt_username?: string;
            commands?: string;
            malware_hash?: string;
            malware_site?: string;
            malware_type?: string;
            src_asn?: number;
            src_country?: string;
            src_ip?: string;
            src_port?: number;
            protocol?: string;
            sensor?: string;
            dst_asn?: number;
            dst_country?: string;
            dst_ip?: string;
            dst_port?: number;
            traffic_type?: "attack" | "scan";
            client_version?: string;
            client_hassh?: string;
            key_fingerprint?: string;
            command_line?: string;
            download_url?: string;
            command_url?: string;
            forwarding_target?: string;
            src_network?: string;
            script_id?: string;
            attempt_method?: "password" | "publickey" | "none";
            honeypot?: string;
            tag?: string;
            technique?: string;
            session_stage?: "scan" | "refused" | "logged-in" | "commands" | "delivery";
            planted_key?: string;
            malware_filename?: string;
            event_type?: string;
            forwarding_port?: number;
            malware_kind?: string;
            malware_architecture?: string;
            numberAttacks: string;
            numberScans: string;
            numberIps?: string;
            numberRecords?: string;
            firstSeen?: string;
            lastSeen?: string;
            numberSensors?: string;
            numberDays?: string;
            previousAttacks?: string;
            previousScans?: string;
            change?: string;
        };
        ForwardingPort: {
            forwarding_port: number;
            attempt_credentials?: string;
            attempt_login?: "true" | "false";
            attempt_password?: string;
            attempt_username?: string;
            commands?: string;
            malware_hash?: string;
            malware_site?: string;
            malware_type?: string;
            src_asn?: number;
            src_country?: string;
            src_ip?: string;
            src_port?: number;
            protocol?: string;
            sensor?: string;
            dst_asn?: number;
            dst_country?: string;
            dst_ip?: string;
            dst_port?: number;
            traffic_type?: "attack" | "scan";
            client_version?: string;
            client_hassh?: string;
            key_fingerprint?: string;
            command_line?: string;
            download_url?: string;
            command_url?: string;
            forwarding_target?: string;
            src_network?: string;
            script_id?: string;
            attempt_method?: "password" | "publickey" | "none";
            honeypot?: string;
            tag?: string;
            technique?: string;
            session_stage?: "scan" | "refused" | "logged-in" | "commands" | "delivery";
            planted_key?: string;
            malware_filename?: string;
            event_type?: string;
            command_pattern?: string;
            malware_kind?: string;
            malware_architecture?: string;
            numberAttacks: string;
            numberScans: string;
            numberIps?: string;
            numberRecords?: string;
            firstSeen?: string;
            lastSeen?: string;
            numberSensors?: string;
            numberDays?: string;
            previousAttacks?: string;
            previousScans?: string;
            change?: string;
        };
        MalwareKind: {
            malware_kind: string;
            attempt_credentials?: string;
            attempt_login?: "true" | "false";
            attempt_password?: string;
            attempt_username?: string;
            commands?: string;
            malware_hash?: string;
            malware_site?: string;
            malware_type?: string;
            src_asn?: number;
            src_country?: string;
            src_ip?: string;
            src_port?: number;
            protocol?: string;
            sensor?: string;
            dst_asn?: number;
            dst_country?: string;
            dst_ip?: string;
            dst_port?: number;
            traffic_type?: "attack" | "scan";
            client_version?: string;
            client_hassh?: string;
            key_fingerprint?: string;
            command_line?: string;
            download_url?: string;
            command_url?: string;
            forwarding_target?: string;
            src_network?: string;
            script_id?: string;
            attempt_method?: "password" | "publickey" | "none";
            honeypot?: string;
            tag?: string;
            technique?: string;
            session_stage?: "scan" | "refused" | "logged-in" | "commands" | "delivery";
            planted_key?: string;
            malware_filename?: string;
            event_type?: string;
            command_pattern?: string;
            forwarding_port?: number;
            malware_architecture?: string;
            numberAttacks: string;
            numberScans: string;
            numberIps?: string;
            numberRecords?: string;
            firstSeen?: string;
            lastSeen?: string;
            numberSensors?: string;
            numberDays?: string;
            previousAttacks?: string;
            previousScans?: string;
            change?: string;
        };
        MalwareArchitecture: {
            malware_architecture: string;
            attempt_credentials?: string;
            attempt_login?: "true" | "false";
            attempt_password?: string;
            attempt_username?: string;
            commands?: string;
            malware_hash?: string;
            malware_site?: string;
            malware_type?: string;
            src_asn?: number;
            src_country?: string;
            src_ip?: string;
            src_port?: number;
            protocol?: string;
            sensor?: string;
            dst_asn?: number;
            dst_country?: string;
            dst_ip?: string;
            dst_port?: number;
            traffic_type?: "attack" | "scan";
            client_version?: string;
            client_hassh?: string;
            key_fingerprint?: string;
            command_line?: string;
            download_url?: string;
            command_url?: string;
            forwarding_target?: string;
            src_network?: string;
            script_id?: string;
            attempt_method?: "password" | "publickey" | "none";
            honeypot?: string;
            tag?: string;
            technique?: string;
            session_stage?: "scan" | "refused" | "logged-in" | "commands" | "delivery";
            planted_key?: string;
            malware_filename?: string;
            event_type?: string;
            command_pattern?: string;
            forwarding_port?: number;
            malware_kind?: string;
            numberAttacks: string;
            numberScans: string;
            numberIps?: string;
            numberRecords?: string;
            firstSeen?: string;
            lastSeen?: string;
            numberSensors?: string;
            numberDays?: string;
            previousAttacks?: string;
            previousScans?: string;
            change?: string;
        };
        DimensionName: "attempt-credentials" | "attempt-logins" | "attempt-passwords" | "attempt-usernames" | "commands" | "malware-hashes" | "malware-sites" | "malware-types" | "origin-asns" | "origin-countries" | "origin-ips" | "origin-ports" | "protocols" | "sensors" | "target-asns" | "target-countries" | "target-ips" | "target-ports" | "traffic-types" | "client-versions" | "client-hasshes" | "public-keys" | "command-lines" | "download-urls" | "command-urls" | "forwarding-targets" | "origin-networks" | "scripts" | "attempt-methods" | "honeypots" | "tags" | "techniques" | "session-stages" | "planted-keys" | "malware-filenames" | "event-types" | "command-patterns" | "forwarding-ports" | "malware-kinds" | "malware-architectures";
        Include: "malware_url" | "malware_filename" | "attempt_credentials" | "attempt_login" | "attempt_password" | "attempt_username" | "commands" | "malware_hash" | "malware_site" | "malware_type" | "src_asn" | "src_country" | "src_ip" | "src_port" | "protocol" | "sensor" | "dst_asn" | "dst_country" | "dst_ip" | "dst_port" | "traffic_type" | "client_version" | "client_hassh" | "key_fingerprint" | "command_line" | "download_url" | "command_url" | "forwarding_target" | "src_network" | "script_id" | "attempt_method" | "honeypot" | "tag" | "technique" | "session_stage" | "planted_key" | "event_type" | "command_pattern" | "forwarding_port" | "malware_kind" | "malware_architecture" | "attempt_time" | "malware_time" | "attempt_count" | "command_count" | "malware_count" | "malware_size";
        TopLists: {
            attempt_credentials?: components["schemas"]["AttemptCredential"][];
            attempt_login?: components["schemas"]["AttemptLogin"][];
            attempt_password?: components["schemas"]["AttemptPassword"][];
            attempt_username?: components["schemas"]["AttemptUsername"][];
            commands?: components["schemas"]["Command"][];
            malware_hash?: components["schemas"]["MalwareHash"][];
            malware_site?: components["schemas"]["MalwareSite"][];
            malware_type?: components["schemas"]["MalwareType"][];
            src_asn?: components["schemas"]["OriginAsn"][];
            src_country?: components["schemas"]["OriginCountry"][];
            src_ip?: components["schemas"]["OriginIp"][];
            src_port?: components["schemas"]["OriginPort"][];
            protocol?: components["schemas"]["Protocol"][];
            sensor?: components["schemas"]["Sensor"][];
            dst_asn?: components["schemas"]["TargetAsn"][];
            dst_country?: components["schemas"]["TargetCountry"][];
            dst_ip?: components["schemas"]["TargetIp"][];
            dst_port?: components["schemas"]["TargetPort"][];
            traffic_type?: components["schemas"]["TrafficType"][];
            client_version?: components["schemas"]["ClientVersion"][];
            client_hassh?: components["schemas"]["ClientHassh"][];
            key_fingerprint?: components["schemas"]["PublicKey"][];
            command_line?: components["schemas"]["CommandLine"][];
            download_url?: components["schemas"]["DownloadUrl"][];
            command_url?: components["schemas"]["CommandUrl"][];
            forwarding_target?: components["schemas"]["ForwardingTarget"][];
            src_network?: components["schemas"]["OriginNetwork"][];
            script_id?: components["schemas"]["Script"][];
            attempt_method?: components["schemas"]["AttemptMethod"][];
            honeypot?: components["schemas"]["Honeypot"][];
            tag?: components["schemas"]["Tag"][];
            technique?: components["schemas"]["Technique"][];
            session_stage?: components["schemas"]["SessionStage"][];
            planted_key?: components["schemas"]["PlantedKey"][];
            malware_filename?: components["schemas"]["MalwareFilename"][];
            event_type?: components["schemas"]["EventType"][];
            command_pattern?: components["schemas"]["CommandPattern"][];
            forwarding_port?: components["schemas"]["ForwardingPort"][];
            malware_kind?: components["schemas"]["MalwareKind"][];
            malware_architecture?: components["schemas"]["MalwareArchitecture"][];
        };
        SharedValues: {
            planted_key?: string[];
            key_fingerprint?: string[];
            malware_hash?: string[];
            download_url?: string[];
            command_url?: string[];
            script_id?: string[];
            attempt_credentials?: string[];
            client_hassh?: string[];
        };
        SessionListResponse: {
            status: "success";
            data: components["schemas"]["Session"][];
            pagination: components["schemas"]["Pagination"];
        };
        SessionResponse: {
            status: "success";
            data: components["schemas"]["Session"];
        };
        EventListResponse: {
            status: "success";
            data: components["schemas"]["Event"][];
            pagination: components["schemas"]["Pagination"];
        };
        AttemptListResponse: {
            status: "success";
            data: components["schemas"]["Attempt"][];
            pagination: components["schemas"]["Pagination"];
        };
        AttemptResponse: {
            status: "success";
            data: components["schemas"]["Attempt"];
        };
        MalwareListResponse: {
            status: "success";
            data: components["schemas"]["Malware"][];
            pagination: components["schemas"]["Pagination"];
        };
        MalwareResponse: {
            status: "success";
            data: components["schemas"]["Malware"];
        };
        SeriesItemListResponse: {
            status: "success";
            data: components["schemas"]["SeriesItem"][];
        };
        SummaryResponse: {
            status: "success";
            data: components["schemas"]["Summary"];
        };
        DistributionResponse: {
            status: "success";
            data: components["schemas"]["Distribution"];
        };
        RelatedAddressListResponse: {
            status: "success";
            data: components["schemas"]["RelatedAddress"][];
        };
        OriginIpProfileResponse: {
            status: "success";
            data: components["schemas"]["OriginIpProfile"];
        };
        MalwareHashProfileResponse: {
            status: "success";
            data: components["schemas"]["MalwareHashProfile"];
        };
        TagProfileResponse: {
            status: "success";
            data: components["schemas"]["TagProfile"];
        };
        ScriptProfileResponse: {
            status: "success";
            data: components["schemas"]["ScriptProfile"];
        };
        ClientHasshProfileResponse: {
            status: "success";
            data: components["schemas"]["ClientHasshProfile"];
        };
        PlantedKeyProfileResponse: {
            status: "success";
            data: components["schemas"]["PlantedKeyProfile"];
        };
        AttemptCredentialListResponse: {
            status: "success";
            data: components["schemas"]["AttemptCredential"][];
        };
        AttemptCredentialResponse: {
            status: "success";
            data: components["schemas"]["AttemptCredential"];
        };
        AttemptLoginListResponse: {
            status: "success";
            data: components["schemas"]["AttemptLogin"][];
        };
        AttemptLoginResponse: {
            status: "success";
            data: components["schemas"]["AttemptLogin"];
        };
        AttemptPasswordListResponse: {
            status: "success";
            data: components["schemas"]["AttemptPassword"][];
        };
        AttemptPasswordResponse: {
            status: "success";
            data: components["schemas"]["AttemptPassword"];
        };
        AttemptUsernameListResponse: {
            status: "success";
            data: components["schemas"]["AttemptUsername"][];
        };
        AttemptUsernameResponse: {
            status: "success";
            data: components["schemas"]["AttemptUsername"];
        };
        CommandListResponse: {
            status: "success";
            data: components["schemas"]["Command"][];
        };
        CommandResponse: {
            status: "success";
            data: components["schemas"]["Command"];
        };
        MalwareHashListResponse: {
            status: "success";
            data: components["schemas"]["MalwareHash"][];
        };
        MalwareHashResponse: {
            status: "success";
            data: components["schemas"]["MalwareHash"];
        };
        MalwareSiteListResponse: {
            status: "success";
            data: components["schemas"]["MalwareSite"][];
        };
        MalwareSiteResponse: {
            status: "success";
            data: components["schemas"]["MalwareSite"];
        };
        MalwareTypeListResponse: {
            status: "success";
            data: components["schemas"]["MalwareType"][];
        };
        MalwareTypeResponse: {
            status: "success";
            data: components["schemas"]["MalwareType"];
        };
        OriginAsnListResponse: {
            status: "success";
            data: components["schemas"]["OriginAsn"][];
        };
        OriginAsnResponse: {
            status: "success";
            data: components["schemas"]["OriginAsn"];
        };
        OriginCountryListResponse: {
            status: "success";
            data: components["schemas"]["OriginCountry"][];
        };
        OriginCountryResponse: {
            status: "success";
            data: components["schemas"]["OriginCountry"];
        };
        OriginIpListResponse: {
            status: "success";
            data: components["schemas"]["OriginIp"][];
        };
        OriginIpResponse: {
            status: "success";
            data: components["schemas"]["OriginIp"];
        };
        OriginPortListResponse: {
            status: "success";
            data: components["schemas"]["OriginPort"][];
        };
        OriginPortResponse: {
            status: "success";
            data: components["schemas"]["OriginPort"];
        };
        ProtocolListResponse: {
            status: "success";
            data: components["schemas"]["Protocol"][];
        };
        ProtocolResponse: {
            status: "success";
            data: components["schemas"]["Protocol"];
        };
        SensorListResponse: {
            status: "success";
            data: components["schemas"]["Sensor"][];
        };
        SensorResponse: {
            status: "success";
            data: components["schemas"]["Sensor"];
        };
        TargetAsnListResponse: {
            status: "success";
            data: components["schemas"]["TargetAsn"][];
        };
        TargetAsnResponse: {
            status: "success";
            data: components["schemas"]["TargetAsn"];
        };
        TargetCountryListResponse: {
            status: "success";
            data: components["schemas"]["TargetCountry"][];
        };
        TargetCountryResponse: {
            status: "success";
            data: components["schemas"]["TargetCountry"];
        };
        TargetIpListResponse: {
            status: "success";
            data: components["schemas"]["TargetIp"][];
        };
        TargetIpResponse: {
            status: "success";
            data: components["schemas"]["TargetIp"];
        };
        TargetPortListResponse: {
            status: "success";
            data: components["schemas"]["TargetPort"][];
        };
        TargetPortResponse: {
            status: "success";
            data: components["schemas"]["TargetPort"];
        };
        TrafficTypeListResponse: {
            status: "success";
            data: components["schemas"]["TrafficType"][];
        };
        TrafficTypeResponse: {
            status: "success";
            data: components["schemas"]["TrafficType"];
        };
        ClientVersionListResponse: {
            status: "success";
            data: components["schemas"]["ClientVersion"][];
        };
        ClientVersionResponse: {
            status: "success";
            data: components["schemas"]["ClientVersion"];
        };
        ClientHasshListResponse: {
            status: "success";
            data: components["schemas"]["ClientHassh"][];
        };
        ClientHasshResponse: {
            status: "success";
            data: components["schemas"]["ClientHassh"];
        };
        PublicKeyListResponse: {
            status: "success";
            data: components["schemas"]["PublicKey"][];
        };
        PublicKeyResponse: {
            status: "success";
            data: components["schemas"]["PublicKey"];
        };
        CommandLineListResponse: {
            status: "success";
            data: components["schemas"]["CommandLine"][];
        };
        CommandLineResponse: {
            status: "success";
            data: components["schemas"]["CommandLine"];
        };
        DownloadUrlListResponse: {
            status: "success";
            data: components["schemas"]["DownloadUrl"][];
        };
        DownloadUrlResponse: {
            status: "success";
            data: components["schemas"]["DownloadUrl"];
        };
        CommandUrlListResponse: {
            status: "success";
            data: components["schemas"]["CommandUrl"][];
        };
        CommandUrlResponse: {
            status: "success";
            data: components["schemas"]["CommandUrl"];
        };
        ForwardingTargetListResponse: {
            status: "success";
            data: components["schemas"]["ForwardingTarget"][];
        };
        ForwardingTargetResponse: {
            status: "success";
            data: components["schemas"]["ForwardingTarget"];
        };
        OriginNetworkListResponse: {
            status: "success";
            data: components["schemas"]["OriginNetwork"][];
        };
        OriginNetworkResponse: {
            status: "success";
            data: components["schemas"]["OriginNetwork"];
        };
        ScriptListResponse: {
            status: "success";
            data: components["schemas"]["Script"][];
        };
        ScriptResponse: {
            status: "success";
            data: components["schemas"]["Script"];
        };
        AttemptMethodListResponse: {
            status: "success";
            data: components["schemas"]["AttemptMethod"][];
        };
        AttemptMethodResponse: {
            status: "success";
            data: components["schemas"]["AttemptMethod"];
        };
        HoneypotListResponse: {
            status: "success";
            data: components["schemas"]["Honeypot"][];
        };
        HoneypotResponse: {
            status: "success";
            data: components["schemas"]["Honeypot"];
        };
        TagListResponse: {
            status: "success";
            data: components["schemas"]["Tag"][];
        };
        TagResponse: {
            status: "success";
            data: components["schemas"]["Tag"];
        };
        TechniqueListResponse: {
            status: "success";
            data: components["schemas"]["Technique"][];
        };
        TechniqueResponse: {
            status: "success";
            data: components["schemas"]["Technique"];
        };
        SessionStageListResponse: {
            status: "success";
            data: components["schemas"]["SessionStage"][];
        };
        SessionStageResponse: {
            status: "success";
            data: components["schemas"]["SessionStage"];
        };
        PlantedKeyListResponse: {
            status: "success";
            data: components["schemas"]["PlantedKey"][];
        };
        PlantedKeyResponse: {
            status: "success";
            data: components["schemas"]["PlantedKey"];
        };
        MalwareFilenameListResponse: {
            status: "success";
            data: components["schemas"]["MalwareFilename"][];
        };
        MalwareFilenameResponse: {
            status: "success";
            data: components["schemas"]["MalwareFilename"];
        };
        EventTypeListResponse: {
            status: "success";
            data: components["schemas"]["EventType"][];
        };
        EventTypeResponse: {
            status: "success";
            data: components["schemas"]["EventType"];
        };
        CommandPatternListResponse: {
            status: "success";
            data: components["schemas"]["CommandPattern"][];
        };
        CommandPatternResponse: {
            status: "success";
            data: components["schemas"]["CommandPattern"];
        };
        ForwardingPortListResponse: {
            status: "success";
            data: components["schemas"]["ForwardingPort"][];
        };
        ForwardingPortResponse: {
            status: "success";
            data: components["schemas"]["ForwardingPort"];
        };
        MalwareKindListResponse: {
            status: "success";
            data: components["schemas"]["MalwareKind"][];
        };
        MalwareKindResponse: {
            status: "success";
            data: components["schemas"]["MalwareKind"];
        };
        MalwareArchitectureListResponse: {
            status: "success";
            data: components["schemas"]["MalwareArchitecture"][];
        };
        MalwareArchitectureResponse: {
            status: "success";
            data: components["schemas"]["MalwareArchitecture"];
        };
        SampleResponse: {
            status: "success";
            data: components["schemas"]["Sample"];
        };
        HighlightListResponse: {
            status: "success";
            data: components["schemas"]["Highlight"][];
        };
        ChangesResponse: {
            status: "success";
            data: components["schemas"]["Session"][];
            pagination: components["schemas"]["ChangesPagination"];
        };
    };
    responses: {
        NotModified: {
            headers: {
                "X-RateLimit-Limit": components["headers"]["X-RateLimit-Limit"];
                "X-RateLimit-Remaining": components["headers"]["X-RateLimit-Remaining"];
                "X-RateLimit-Reset": components["headers"]["X-RateLimit-Reset"];
                ETag: components["headers"]["ETag"];
                [name: string]: unknown;
            };
            content?: never;
        };
        BadRequest: {
            headers: {
                "X-RateLimit-Limit": components["headers"]["X-RateLimit-Limit"];
                "X-RateLimit-Remaining": components["headers"]["X-RateLimit-Remaining"];
                "X-RateLimit-Reset": components["headers"]["X-RateLimit-Reset"];
                [name: string]: unknown;
            };
            content: {
                "application/json": components["schemas"]["Error"];
            };
        };
        Unauthorized: {
            headers: {
                "X-RateLimit-Limit": components["headers"]["X-RateLimit-Limit"];
                "X-RateLimit-Remaining": components["headers"]["X-RateLimit-Remaining"];
                "X-RateLimit-Reset": components["headers"]["X-RateLimit-Reset"];
                [name: string]: unknown;
            };
            content: {
                "application/json": components["schemas"]["Error"];
            };
        };
        Forbidden: {
            headers: {
                "X-RateLimit-Limit": components["headers"]["X-RateLimit-Limit"];
                "X-RateLimit-Remaining": components["headers"]["X-RateLimit-Remaining"];
                "X-RateLimit-Reset": components["headers"]["X-RateLimit-Reset"];
                [name: string]: unknown;
            };
            content: {
                "application/json": components["schemas"]["Error"];
            };
        };
        NotFound: {
            headers: {
                "X-RateLimit-Limit": components["headers"]["X-RateLimit-Limit"];
                "X-RateLimit-Remaining": components["headers"]["X-RateLimit-Remaining"];
                "X-RateLimit-Reset": components["headers"]["X-RateLimit-Reset"];
                [name: string]: unknown;
            };
            content: {
                "application/json": components["schemas"]["Error"];
            };
        };
        NotAcceptable: {
            headers: {
                "X-RateLimit-Limit": components["headers"]["X-RateLimit-Limit"];
                "X-RateLimit-Remaining": components["headers"]["X-RateLimit-Remaining"];
                "X-RateLimit-Reset": components["headers"]["X-RateLimit-Reset"];
                [name: string]: unknown;
            };
            content: {
                "application/json": components["schemas"]["Error"];
            };
        };
        TooManyRequests: {
            headers: {
                "X-RateLimit-Limit": components["headers"]["X-RateLimit-Limit"];
                "X-RateLimit-Remaining": components["headers"]["X-RateLimit-Remaining"];
                "X-RateLimit-Reset": components["headers"]["X-RateLimit-Reset"];
                "Retry-After": components["headers"]["Retry-After"];
                [name: string]: unknown;
            };
            content: {
                "application/json": components["schemas"]["Error"];
            };
        };
        Unavailable: {
            headers: {
                "X-RateLimit-Limit": components["headers"]["X-RateLimit-Limit"];
                "X-RateLimit-Remaining": components["headers"]["X-RateLimit-Remaining"];
                "X-RateLimit-Reset": components["headers"]["X-RateLimit-Reset"];
                "Retry-After": components["headers"]["Retry-After"];
                [name: string]: unknown;
            };
            content: {
                "application/json": components["schemas"]["Error"];
            };
        };
        OtherError: {
            headers: {
                "X-RateLimit-Limit": components["headers"]["X-RateLimit-Limit"];
                "X-RateLimit-Remaining": components["headers"]["X-RateLimit-Remaining"];
                "X-RateLimit-Reset": components["headers"]["X-RateLimit-Reset"];
                [name: string]: unknown;
            };
            content: {
                "application/json": components["schemas"]["Error"];
            };
        };
    };
    parameters: {
        start: string;
        end: string;
        filter: string;
        limit: number;
        offset: number;
        cursor: string;
        include: components["schemas"]["Include"][];
        metrics: ("ips" | "records" | "seen" | "sensors" | "days")[];
        top: number;
        format: "ndjson" | "csv";
        escape: "formulas" | "none";
        compare: "previous";
        new: boolean;
        by: components["schemas"]["DimensionName"];
        "item-min-attacks": number;
        "max-attacks": number;
        "item-format": "json" | "csv";
        "network-name": "as_name"[];
        "sample-outline": "sample"[];
        "min-attacks": number;
        "session-id": number[];
        session: string[];
        commands: string[];
        "dst-ip": string[];
        "dst-port": number[];
        "dst-asn": number[];
        "dst-country": string[];
        duration: number[];
        protocol: string[];
        sensor: string[];
        "src-ip": string[];
        "src-port": number[];
        "src-asn": number[];
        "src-country": string[];
        timestamp: string[];
        "traffic-type": ("attack" | "scan")[];
        "attempt-id": number[];
        "attempt-session": string[];
        "attempt-login": ("true" | "false")[];
        "attempt-credentials": string[];
        "attempt-username": string[];
        "attempt-password": string[];
        "malware-id": number[];
        "malware-session": string[];
        "malware-hash": string[];
        "malware-site": string[];
        "malware-type": string[];
        "client-version": string[];
        "client-hassh": string[];
        "key-fingerprint": string[];
        "command-line": string[];
        "download-url": string[];
        "command-url": string[];
        "forwarding-target": string[];
        "src-network": string[];
        "script-id": string[];
        "attempt-method": ("password" | "publickey" | "none")[];
        honeypot: string[];
        tag: string[];
        technique: string[];
        "session-stage": ("scan" | "refused" | "logged-in" | "commands" | "delivery")[];
        "planted-key": string[];
        "malware-filename": string[];
        "event-type": string[];
        "command-pattern": string[];
        "forwarding-port": number[];
        "attempt-count": number[];
        "command-count": number[];
        "malware-count": number[];
        "malware-kind": string[];
        "malware-architecture": string[];
    };
    requestBodies: never;
    headers: {
        "X-RateLimit-Limit": number;
        "X-RateLimit-Remaining": number;
        "X-RateLimit-Reset": number;
        "Retry-After": number;
        ETag: string;
        "X-Total-Records": number;
        "X-Data-Version": string;
    };
    pathItems: never;
}
export type $defs = Record<string, never>;
export interface operations {
    listSessions: {
        parameters: {
            query?: {
                filter?: components["parameters"]["filter"];
                start?: components["parameters"]["start"];
                end?: components["parameters"]["end"];
                limit?: components["parameters"]["limit"];
                offset?: components["parameters"]["offset"];
                sort?: "session_id" | "-session_id" | "session" | "-session" | "commands" | "-commands" | "dst_asn" | "-dst_asn" | "dst_country" | "-dst_country" | "dst_ip" | "-dst_ip" | "dst_port" | "-dst_port" | "duration" | "-duration" | "protocol" | "-protocol" | "sensor" | "-sensor" | "src_asn" | "-src_asn" | "src_country" | "-src_country" | "src_ip" | "-src_ip" | "src_port" | "-src_port" | "timestamp" | "-timestamp" | "traffic_type" | "-traffic_type" | "attempt_count" | "-attempt_count" | "command_count" | "-command_count" | "malware_count" | "-malware_count";
                cursor?: components["parameters"]["cursor"];
                include?: components["parameters"]["include"];
                "session-id"?: components["parameters"]["session-id"];
                session?: components["parameters"]["session"];
                commands?: components["parameters"]["commands"];
                "dst-ip"?: components["parameters"]["dst-ip"];
                "dst-port"?: components["parameters"]["dst-port"];
                "dst-asn"?: components["parameters"]["dst-asn"];
                "dst-country"?: components["parameters"]["dst-country"];
                duration?: components["parameters"]["duration"];
                protocol?: components["parameters"]["protocol"];
                sensor?: components["parameters"]["sensor"];
                "src-ip"?: components["parameters"]["src-ip"];
                "src-port"?: components["parameters"]["src-port"];
                "src-asn"?: components["parameters"]["src-asn"];
                "src-country"?: components["parameters"]["src-country"];
                timestamp?: components["parameters"]["timestamp"];
                "traffic-type"?: components["parameters"]["traffic-type"];
                "attempt-id"?: components["parameters"]["attempt-id"];
                "attempt-session"?: components["parameters"]["attempt-session"];
                "attempt-login"?: components["parameters"]["attempt-login"];
                "attempt-credentials"?: components["parameters"]["attempt-credentials"];
                "attempt-username"?: components["parameters"]["attempt-username"];
                "attempt-password"?: components["parameters"]["attempt-password"];
                "malware-id"?: components["parameters"]["malware-id"];
                "malware-session"?: components["parameters"]["malware-session"];
                "malware-hash"?: components["parameters"]["malware-hash"];
                "malware-site"?: components["parameters"]["malware-site"];
                "malware-type"?: components["parameters"]["malware-type"];
                "client-version"?: components["parameters"]["client-version"];
                "client-hassh"?: components["parameters"]["client-hassh"];
                "key-fingerprint"?: components["parameters"]["key-fingerprint"];
                "command-line"?: components["parameters"]["command-line"];
                "download-url"?: components["parameters"]["download-url"];
                "command-url"?: components["parameters"]["command-url"];
                "forwarding-target"?: components["parameters"]["forwarding-target"];
                "src-network"?: components["parameters"]["src-network"];
                "script-id"?: components["parameters"]["script-id"];
                "attempt-method"?: components["parameters"]["attempt-method"];
                honeypot?: components["parameters"]["honeypot"];
                tag?: components["parameters"]["tag"];
                technique?: components["parameters"]["technique"];
                "session-stage"?: components["parameters"]["session-stage"];
                "planted-key"?: components["parameters"]["planted-key"];
                "malware-filename"?: components["parameters"]["malware-filename"];
                "event-type"?: components["parameters"]["event-type"];
                "command-pattern"?: components["parameters"]["command-pattern"];
                "forwarding-port"?: components["parameters"]["forwarding-port"];
                "attempt-count"?: components["parameters"]["attempt-count"];
                "command-count"?: components["parameters"]["command-count"];
                "malware-count"?: components["parameters"]["malware-count"];
                "malware-kind"?: components["parameters"]["malware-kind"];
                "malware-architecture"?: components["parameters"]["malware-architecture"];
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    "X-RateLimit-Limit": components["headers"]["X-RateLimit-Limit"];
                    "X-RateLimit-Remaining": components["headers"]["X-RateLimit-Remaining"];
                    "X-RateLimit-Reset": components["headers"]["X-RateLimit-Reset"];
                    ETag: components["headers"]["ETag"];
                    "X-Data-Version": components["headers"]["X-Data-Version"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["SessionListResponse"];
                };
            };
            304: components["responses"]["NotModified"];
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            406: components["responses"]["NotAcceptable"];
            429: components["responses"]["TooManyRequests"];
            503: components["responses"]["Unavailable"];
            default: components["responses"]["OtherError"];
        };
    };
    getSession: {
        parameters: {
            query?: {
                include?: components["parameters"]["include"];
            };
            header?: never;
            path: {
                session: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    "X-RateLimit-Limit": components["headers"]["X-RateLimit-Limit"];
                    "X-RateLimit-Remaining": components["headers"]["X-RateLimit-Remaining"];
                    "X-RateLimit-Reset": components["headers"]["X-RateLimit-Reset"];
                    ETag: components["headers"]["ETag"];
                    "X-Data-Version": components["headers"]["X-Data-Version"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["SessionResponse"];
                };
            };
            304: components["responses"]["NotModified"];
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            404: components["responses"]["NotFound"];
            406: components["responses"]["NotAcceptable"];
            429: components["responses"]["TooManyRequests"];
            503: components["responses"]["Unavailable"];
            default: components["responses"]["OtherError"];
        };
    };
    listSessionEvents: {
        parameters: {
            query?: {
                limit?: components["parameters"]["limit"];
                offset?: components["parameters"]["offset"];
                cursor?: components["parameters"]["cursor"];
            };
            header?: never;
            path: {
                session: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    "X-RateLimit-Limit": components["headers"]["X-RateLimit-Limit"];
                    "X-RateLimit-Remaining": components["headers"]["X-RateLimit-Remaining"];
                    "X-RateLimit-Reset": components["headers"]["X-RateLimit-Reset"];
                    ETag: components["headers"]["ETag"];
                    "X-Data-Version": components["headers"]["X-Data-Version"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["EventListResponse"];
                };
            };
            304: components["responses"]["NotModified"];
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            404: components["responses"]["NotFound"];
            406: components["responses"]["NotAcceptable"];
            429: components["responses"]["TooManyRequests"];
            503: components["responses"]["Unavailable"];
            default: components["responses"]["OtherError"];
        };
    };
    listAttempts: {
        parameters: {
            query?: {
                filter?: components["parameters"]["filter"];
                start?: components["parameters"]["start"];
                end?: components["parameters"]["end"];
                limit?: components["parameters"]["limit"];
                offset?: components["parameters"]["offset"];
                sort?: "attempt_id" | "-attempt_id" | "attempt_session" | "-attempt_session" | "attempt_login" | "-attempt_login" | "attempt_username" | "-attempt_username" | "attempt_password" | "-attempt_password" | "attempt_credentials" | "-attempt_credentials" | "attempt_method" | "-attempt_method" | "session_id" | "-session_id" | "session" | "-session" | "commands" | "-commands" | "dst_asn" | "-dst_asn" | "dst_country" | "-dst_country" | "dst_ip" | "-dst_ip" | "dst_port" | "-dst_port" | "duration" | "-duration" | "protocol" | "-protocol" | "sensor" | "-sensor" | "src_asn" | "-src_asn" | "src_country" | "-src_country" | "src_ip" | "-src_ip" | "src_port" | "-src_port" | "timestamp" | "-timestamp" | "traffic_type" | "-traffic_type" | "attempt_count" | "-attempt_count" | "command_count" | "-command_count" | "malware_count" | "-malware_count";
                cursor?: components["parameters"]["cursor"];
                include?: components["parameters"]["include"];
                "session-id"?: components["parameters"]["session-id"];
                session?: components["parameters"]["session"];
                commands?: components["parameters"]["commands"];
                "dst-ip"?: components["parameters"]["dst-ip"];
                "dst-port"?: components["parameters"]["dst-port"];
                "dst-asn"?: components["parameters"]["dst-asn"];
                "dst-country"?: components["parameters"]["dst-country"];
                duration?: components["parameters"]["duration"];
                protocol?: components["parameters"]["protocol"];
                sensor?: components["parameters"]["sensor"];
                "src-ip"?: components["parameters"]["src-ip"];
                "src-port"?: components["parameters"]["src-port"];
                "src-asn"?: components["parameters"]["src-asn"];
                "src-country"?: components["parameters"]["src-country"];
                timestamp?: components["parameters"]["timestamp"];
                "traffic-type"?: components["parameters"]["traffic-type"];
                "attempt-id"?: components["parameters"]["attempt-id"];
                "attempt-session"?: components["parameters"]["attempt-session"];
                "attempt-login"?: components["parameters"]["attempt-login"];
                "attempt-credentials"?: components["parameters"]["attempt-credentials"];
                "attempt-username"?: components["parameters"]["attempt-username"];
                "attempt-password"?: components["parameters"]["attempt-password"];
                "malware-id"?: components["parameters"]["malware-id"];
                "malware-session"?: components["parameters"]["malware-session"];
                "malware-hash"?: components["parameters"]["malware-hash"];
                "malware-site"?: components["parameters"]["malware-site"];
                "malware-type"?: components["parameters"]["malware-type"];
                "client-version"?: components["parameters"]["client-version"];
                "client-hassh"?: components["parameters"]["client-hassh"];
                "key-fingerprint"?: components["parameters"]["key-fingerprint"];
                "command-line"?: components["parameters"]["command-line"];
                "download-url"?: components["parameters"]["download-url"];
                "command-url"?: components["parameters"]["command-url"];
                "forwarding-target"?: components["parameters"]["forwarding-target"];
                "src-network"?: components["parameters"]["src-network"];
                "script-id"?: components["parameters"]["script-id"];
                "attempt-method"?: components["parameters"]["attempt-method"];
                honeypot?: components["parameters"]["honeypot"];
                tag?: components["parameters"]["tag"];
                technique?: components["parameters"]["technique"];
                "session-stage"?: components["parameters"]["session-stage"];
                "planted-key"?: components["parameters"]["planted-key"];
                "malware-filename"?: components["parameters"]["malware-filename"];
                "event-type"?: components["parameters"]["event-type"];
                "command-pattern"?: components["parameters"]["command-pattern"];
                "forwarding-port"?: components["parameters"]["forwarding-port"];
                "attempt-count"?: components["parameters"]["attempt-count"];
                "command-count"?: components["parameters"]["command-count"];
                "malware-count"?: components["parameters"]["malware-count"];
                "malware-kind"?: components["parameters"]["malware-kind"];
                "malware-architecture"?: components["parameters"]["malware-architecture"];
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    "X-RateLimit-Limit": components["headers"]["X-RateLimit-Limit"];
                    "X-RateLimit-Remaining": components["headers"]["X-RateLimit-Remaining"];
                    "X-RateLimit-Reset": components["headers"]["X-RateLimit-Reset"];
                    ETag: components["headers"]["ETag"];
                    "X-Data-Version": components["headers"]["X-Data-Version"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["AttemptListResponse"];
                };
            };
            304: components["responses"]["NotModified"];
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            406: components["responses"]["NotAcceptable"];
            429: components["responses"]["TooManyRequests"];
            503: components["responses"]["Unavailable"];
            default: components["responses"]["OtherError"];
        };
    };
    getAttempt: {
        parameters: {
            query?: {
                include?: components["parameters"]["include"];
            };
            header?: never;
            path: {
                id: number;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    "X-RateLimit-Limit": components["headers"]["X-RateLimit-Limit"];
                    "X-RateLimit-Remaining": components["headers"]["X-RateLimit-Remaining"];
                    "X-RateLimit-Reset": components["headers"]["X-RateLimit-Reset"];
                    ETag: components["headers"]["ETag"];
                    "X-Data-Version": components["headers"]["X-Data-Version"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["AttemptResponse"];
                };
            };
            304: components["responses"]["NotModified"];
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            404: components["responses"]["NotFound"];
            406: components["responses"]["NotAcceptable"];
            429: components["responses"]["TooManyRequests"];
            503: components["responses"]["Unavailable"];
            default: components["responses"]["OtherError"];
        };
    };
    listMalware: {
        parameters: {
            query?: {
                filter?: components["parameters"]["filter"];
                start?: components["parameters"]["start"];
                end?: components["parameters"]["end"];
                limit?: components["parameters"]["limit"];
                offset?: components["parameters"]["offset"];
                sort?: "malware_id" | "-malware_id" | "malware_session" | "-malware_session" | "malware_hash" | "-malware_hash" | "malware_site" | "-malware_site" | "malware_type" | "-malware_type" | "malware_filename" | "-malware_filename" | "malware_kind" | "-malware_kind" | "malware_architecture" | "-malware_architecture" | "session_id" | "-session_id" | "session" | "-session" | "commands" | "-commands" | "dst_asn" | "-dst_asn" | "dst_country" | "-dst_country" | "dst_ip" | "-dst_ip" | "dst_port" | "-dst_port" | "duration" | "-duration" | "protocol" | "-protocol" | "sensor" | "-sensor" | "src_asn" | "-src_asn" | "src_country" | "-src_country" | "src_ip" | "-src_ip" | "src_port" | "-src_port" | "timestamp" | "-timestamp" | "traffic_type" | "-traffic_type" | "attempt_count" | "-attempt_count" | "command_count" | "-command_count" | "malware_count" | "-malware_count";
                cursor?: components["parameters"]["cursor"];
                include?: components["parameters"]["include"];
                "session-id"?: components["parameters"]["session-id"];
                session?: components["parameters"]["session"];
                commands?: components["parameters"]["commands"];
                "dst-ip"?: components["parameters"]["dst-ip"];
                "dst-port"?: components["parameters"]["dst-port"];
                "dst-asn"?: components["parameters"]["dst-asn"];
                "dst-country"?: components["parameters"]["dst-country"];
                duration?: components["parameters"]["duration"];
                protocol?: components["parameters"]["protocol"];
                sensor?: components["parameters"]["sensor"];
                "src-ip"?: components["parameters"]["src-ip"];
                "src-port"?: components["parameters"]["src-port"];
                "src-asn"?: components["parameters"]["src-asn"];
                "src-country"?: components["parameters"]["src-country"];
                timestamp?: components["parameters"]["timestamp"];
                "traffic-type"?: components["parameters"]["traffic-type"];
                "attempt-id"?: components["parameters"]["attempt-id"];
                "attempt-session"?: components["parameters"]["attempt-session"];
                "attempt-login"?: components["parameters"]["attempt-login"];
                "attempt-credentials"?: components["parameters"]["attempt-credentials"];
                "attempt-username"?: components["parameters"]["attempt-username"];
                "attempt-password"?: components["parameters"]["attempt-password"];
                "malware-id"?: components["parameters"]["malware-id"];
                "malware-session"?: components["parameters"]["malware-session"];
                "malware-hash"?: components["parameters"]["malware-hash"];
                "malware-site"?: components["parameters"]["malware-site"];
                "malware-type"?: components["parameters"]["malware-type"];
                "client-version"?: components["parameters"]["client-version"];
                "client-hassh"?: components["parameters"]["client-hassh"];
                "key-fingerprint"?: components["parameters"]["key-fingerprint"];
                "command-line"?: components["parameters"]["command-line"];
                "download-url"?: components["parameters"]["download-url"];
                "command-url"?: components["parameters"]["command-url"];
                "forwarding-target"?: components["parameters"]["forwarding-target"];
                "src-network"?: components["parameters"]["src-network"];
                "script-id"?: components["parameters"]["script-id"];
                "attempt-method"?: components["parameters"]["attempt-method"];
                honeypot?: components["parameters"]["honeypot"];
                tag?: components["parameters"]["tag"];
                technique?: components["parameters"]["technique"];
                "session-stage"?: components["parameters"]["session-stage"];
                "planted-key"?: components["parameters"]["planted-key"];
                "malware-filename"?: components["parameters"]["malware-filename"];
                "event-type"?: components["parameters"]["event-type"];
                "command-pattern"?: components["parameters"]["command-pattern"];
                "forwarding-port"?: components["parameters"]["forwarding-port"];
                "attempt-count"?: components["parameters"]["attempt-count"];
                "command-count"?: components["parameters"]["command-count"];
                "malware-count"?: components["parameters"]["malware-count"];
                "malware-kind"?: components["parameters"]["malware-kind"];
                "malware-architecture"?: components["parameters"]["malware-architecture"];
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    "X-RateLimit-Limit": components["headers"]["X-RateLimit-Limit"];
                    "X-RateLimit-Remaining": components["headers"]["X-RateLimit-Remaining"];
                    "X-RateLimit-Reset": components["headers"]["X-RateLimit-Reset"];
                    ETag: components["headers"]["ETag"];
                    "X-Data-Version": components["headers"]["X-Data-Version"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["MalwareListResponse"];
                };
            };
            304: components["responses"]["NotModified"];
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            406: components["responses"]["NotAcceptable"];
            429: components["responses"]["TooManyRequests"];
            503: components["responses"]["Unavailable"];
            default: components["responses"]["OtherError"];
        };
    };
    getMalware: {
        parameters: {
            query?: {
                include?: components["parameters"]["include"];
            };
            header?: never;
            path: {
                id: number;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    "X-RateLimit-Limit": components["headers"]["X-RateLimit-Limit"];
                    "X-RateLimit-Remaining": components["headers"]["X-RateLimit-Remaining"];
                    "X-RateLimit-Reset": components["headers"]["X-RateLimit-Reset"];
                    ETag: components["headers"]["ETag"];
                    "X-Data-Version": components["headers"]["X-Data-Version"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["MalwareResponse"];
                };
            };
            304: components["responses"]["NotModified"];
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            404: components["responses"]["NotFound"];
            406: components["responses"]["NotAcceptable"];
            429: components["responses"]["TooManyRequests"];
            503: components["responses"]["Unavailable"];
            default: components["responses"]["OtherError"];
        };
    };
    getTimeseries: {
        parameters: {
            query?: {
                interval?: "hour" | "day" | "week" | "month";
                by?: components["schemas"]["DimensionName"];
                top?: number;
                start?: components["parameters"]["start"];
                end?: components["parameters"]["end"];
                filter?: components["parameters"]["filter"];
                metrics?: ("ips" | "records" | "seen" | "sensors")[];
                "session-id"?: components["parameters"]["session-id"];
                session?: components["parameters"]["session"];
                commands?: components["parameters"]["commands"];
                "dst-ip"?: components["parameters"]["dst-ip"];
                "dst-port"?: components["parameters"]["dst-port"];
                "dst-asn"?: components["parameters"]["dst-asn"];
                "dst-country"?: components["parameters"]["dst-country"];
                duration?: components["parameters"]["duration"];
                protocol?: components["parameters"]["protocol"];
                sensor?: components["parameters"]["sensor"];
                "src-ip"?: components["parameters"]["src-ip"];
                "src-port"?: components["parameters"]["src-port"];
                "src-asn"?: components["parameters"]["src-asn"];
                "src-country"?: components["parameters"]["src-country"];
                timestamp?: components["parameters"]["timestamp"];
                "traffic-type"?: components["parameters"]["traffic-type"];
                "attempt-id"?: components["parameters"]["attempt-id"];
                "attempt-session"?: components["parameters"]["attempt-session"];
                "attempt-login"?: components["parameters"]["attempt-login"];
                "attempt-credentials"?: components["parameters"]["attempt-credentials"];
                "attempt-username"?: components["parameters"]["attempt-username"];
                "attempt-password"?: components["parameters"]["attempt-password"];
                "malware-id"?: components["parameters"]["malware-id"];
                "malware-session"?: components["parameters"]["malware-session"];
                "malware-hash"?: components["parameters"]["malware-hash"];
                "malware-site"?: components["parameters"]["malware-site"];
                "malware-type"?: components["parameters"]["malware-type"];
                "client-version"?: components["parameters"]["client-version"];
                "client-hassh"?: components["parameters"]["client-hassh"];
                "key-fingerprint"?: components["parameters"]["key-fingerprint"];
                "command-line"?: components["parameters"]["command-line"];
                "download-url"?: components["parameters"]["download-url"];
                "command-url"?: components["parameters"]["command-url"];
                "forwarding-target"?: components["parameters"]["forwarding-target"];
                "src-network"?: components["parameters"]["src-network"];
                "script-id"?: components["parameters"]["script-id"];
                "attempt-method"?: components["parameters"]["attempt-method"];
                honeypot?: components["parameters"]["honeypot"];
                tag?: components["parameters"]["tag"];
                technique?: components["parameters"]["technique"];
                "session-stage"?: components["parameters"]["session-stage"];
                "planted-key"?: components["parameters"]["planted-key"];
                "malware-filename"?: components["parameters"]["malware-filename"];
                "event-type"?: components["parameters"]["event-type"];
                "command-pattern"?: components["parameters"]["command-pattern"];
                "forwarding-port"?: components["parameters"]["forwarding-port"];
                "attempt-count"?: components["parameters"]["attempt-count"];
                "command-count"?: components["parameters"]["command-count"];
                "malware-count"?: components["parameters"]["malware-count"];
                fill?: "range";
                format?: components["parameters"]["item-format"];
                escape?: components["parameters"]["escape"];
                "malware-kind"?: components["parameters"]["malware-kind"];
                "malware-architecture"?: components["parameters"]["malware-architecture"];
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    "X-RateLimit-Limit": components["headers"]["X-RateLimit-Limit"];
                    "X-RateLimit-Remaining": components["headers"]["X-RateLimit-Remaining"];
                    "X-RateLimit-Reset": components["headers"]["X-RateLimit-Reset"];
                    ETag: components["headers"]["ETag"];
                    "X-Data-Version": components["headers"]["X-Data-Version"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["SeriesItemListResponse"];
                };
            };
            304: components["responses"]["NotModified"];
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            406: components["responses"]["NotAcceptable"];
            429: components["responses"]["TooManyRequests"];
            503: components["responses"]["Unavailable"];
            default: components["responses"]["OtherError"];
        };
    };
    getSummary: {
        parameters: {
            query?: {
                interval?: "hour" | "day" | "week" | "month";
                lists?: string[];
                top?: number;
                start?: components["parameters"]["start"];
                end?: components["parameters"]["end"];
                filter?: components["parameters"]["filter"];
                rising?: string[];
                new?: string[];
                "trend-start"?: string;
                "trend-end"?: string;
                include?: ("as_name" | "sample")[];
                "session-id"?: components["parameters"]["session-id"];
                session?: components["parameters"]["session"];
                commands?: components["parameters"]["commands"];
                "dst-ip"?: components["parameters"]["dst-ip"];
                "dst-port"?: components["parameters"]["dst-port"];
                "dst-asn"?: components["parameters"]["dst-asn"];
                "dst-country"?: components["parameters"]["dst-country"];
                duration?: components["parameters"]["duration"];
                protocol?: components["parameters"]["protocol"];
                sensor?: components["parameters"]["sensor"];
                "src-ip"?: components["parameters"]["src-ip"];
                "src-port"?: components["parameters"]["src-port"];
                "src-asn"?: components["parameters"]["src-asn"];
                "src-country"?: components["parameters"]["src-country"];
                timestamp?: components["parameters"]["timestamp"];
                "traffic-type"?: components["parameters"]["traffic-type"];
                "attempt-id"?: components["parameters"]["attempt-id"];
                "attempt-session"?: components["parameters"]["attempt-session"];
                "attempt-login"?: components["parameters"]["attempt-login"];
                "attempt-credentials"?: components["parameters"]["attempt-credentials"];
                "attempt-username"?: components["parameters"]["attempt-username"];
                "attempt-password"?: components["parameters"]["attempt-password"];
                "malware-id"?: components["parameters"]["malware-id"];
                "malware-session"?: components["parameters"]["malware-session"];
                "malware-hash"?: components["parameters"]["malware-hash"];
                "malware-site"?: components["parameters"]["malware-site"];
                "malware-type"?: components["parameters"]["malware-type"];
                "client-version"?: components["parameters"]["client-version"];
                "client-hassh"?: components["parameters"]["client-hassh"];
                "key-fingerprint"?: components["parameters"]["key-fingerprint"];
                "command-line"?: components["parameters"]["command-line"];
                "download-url"?: components["parameters"]["download-url"];
                "command-url"?: components["parameters"]["command-url"];
                "forwarding-target"?: components["parameters"]["forwarding-target"];
                "src-network"?: components["parameters"]["src-network"];
                "script-id"?: components["parameters"]["script-id"];
                "attempt-method"?: components["parameters"]["attempt-method"];
                honeypot?: components["parameters"]["honeypot"];
                tag?: components["parameters"]["tag"];
                technique?: components["parameters"]["technique"];
                "session-stage"?: components["parameters"]["session-stage"];
                "planted-key"?: components["parameters"]["planted-key"];
                "malware-filename"?: components["parameters"]["malware-filename"];
                "event-type"?: components["parameters"]["event-type"];
                "command-pattern"?: components["parameters"]["command-pattern"];
                "forwarding-port"?: components["parameters"]["forwarding-port"];
                "attempt-count"?: components["parameters"]["attempt-count"];
                "command-count"?: components["parameters"]["command-count"];
                "malware-count"?: components["parameters"]["malware-count"];
                "malware-kind"?: components["parameters"]["malware-kind"];
                "malware-architecture"?: components["parameters"]["malware-architecture"];
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    "X-RateLimit-Limit": components["headers"]["X-RateLimit-Limit"];
                    "X-RateLimit-Remaining": components["headers"]["X-RateLimit-Remaining"];
                    "X-RateLimit-Reset": components["headers"]["X-RateLimit-Reset"];
                    ETag: components["headers"]["ETag"];
                    "X-Data-Version": components["headers"]["X-Data-Version"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["SummaryResponse"];
                };
            };
            304: components["responses"]["NotModified"];
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            406: components["responses"]["NotAcceptable"];
            429: components["responses"]["TooManyRequests"];
            503: components["responses"]["Unavailable"];
            default: components["responses"]["OtherError"];
        };
    };
    getDistribution: {
        parameters: {
            query: {
                field: "duration" | "attempt_count" | "command_count" | "malware_count" | "sessions" | "days" | "sensors";
                per?: components["schemas"]["DimensionName"];
                start?: components["parameters"]["start"];
                end?: components["parameters"]["end"];
                filter?: components["parameters"]["filter"];
                "session-id"?: components["parameters"]["session-id"];
                session?: components["parameters"]["session"];
                commands?: components["parameters"]["commands"];
                "dst-ip"?: components["parameters"]["dst-ip"];
                "dst-port"?: components["parameters"]["dst-port"];
                "dst-asn"?: components["parameters"]["dst-asn"];
                "dst-country"?: components["parameters"]["dst-country"];
                duration?: components["parameters"]["duration"];
                protocol?: components["parameters"]["protocol"];
                sensor?: components["parameters"]["sensor"];
                "src-ip"?: components["parameters"]["src-ip"];
                "src-port"?: components["parameters"]["src-port"];
                "src-asn"?: components["parameters"]["src-asn"];
                "src-country"?: components["parameters"]["src-country"];
                timestamp?: components["parameters"]["timestamp"];
                "traffic-type"?: components["parameters"]["traffic-type"];
                "attempt-id"?: components["parameters"]["attempt-id"];
                "attempt-session"?: components["parameters"]["attempt-session"];
                "attempt-login"?: components["parameters"]["attempt-login"];
                "attempt-credentials"?: components["parameters"]["attempt-credentials"];
                "attempt-username"?: components["parameters"]["attempt-username"];
                "attempt-password"?: components["parameters"]["attempt-password"];
                "malware-id"?: components["parameters"]["malware-id"];
                "malware-session"?: components["parameters"]["malware-session"];
                "malware-hash"?: components["parameters"]["malware-hash"];
                "malware-site"?: components["parameters"]["malware-site"];
                "malware-type"?: components["parameters"]["malware-type"];
                "client-version"?: components["parameters"]["client-version"];
                "client-hassh"?: components["parameters"]["client-hassh"];
                "key-fingerprint"?: components["parameters"]["key-fingerprint"];
                "command-line"?: components["parameters"]["command-line"];
                "download-url"?: components["parameters"]["download-url"];
                "command-url"?: components["parameters"]["command-url"];
                "forwarding-target"?: components["parameters"]["forwarding-target"];
                "src-network"?: components["parameters"]["src-network"];
                "script-id"?: components["parameters"]["script-id"];
                "attempt-method"?: components["parameters"]["attempt-method"];
                honeypot?: components["parameters"]["honeypot"];
                tag?: components["parameters"]["tag"];
                technique?: components["parameters"]["technique"];
                "session-stage"?: components["parameters"]["session-stage"];
                "planted-key"?: components["parameters"]["planted-key"];
                "malware-filename"?: components["parameters"]["malware-filename"];
                "event-type"?: components["parameters"]["event-type"];
                "command-pattern"?: components["parameters"]["command-pattern"];
                "forwarding-port"?: components["parameters"]["forwarding-port"];
                "attempt-count"?: components["parameters"]["attempt-count"];
                "command-count"?: components["parameters"]["command-count"];
                "malware-count"?: components["parameters"]["malware-count"];
                "malware-kind"?: components["parameters"]["malware-kind"];
                "malware-architecture"?: components["parameters"]["malware-architecture"];
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    "X-RateLimit-Limit": components["headers"]["X-RateLimit-Limit"];
                    "X-RateLimit-Remaining": components["headers"]["X-RateLimit-Remaining"];
                    "X-RateLimit-Reset": components["headers"]["X-RateLimit-Reset"];
                    ETag: components["headers"]["ETag"];
                    "X-Data-Version": components["headers"]["X-Data-Version"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["DistributionResponse"];
                };
            };
            304: components["responses"]["NotModified"];
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            406: components["responses"]["NotAcceptable"];
            429: components["responses"]["TooManyRequests"];
            503: components["responses"]["Unavailable"];
            default: components["responses"]["OtherError"];
        };
    };
    listRelatedAddresses: {
        parameters: {
            query?: {
                top?: number;
                start?: components["parameters"]["start"];
                end?: components["parameters"]["end"];
                filter?: components["parameters"]["filter"];
                "session-id"?: components["parameters"]["session-id"];
                session?: components["parameters"]["session"];
                commands?: components["parameters"]["commands"];
                "dst-ip"?: components["parameters"]["dst-ip"];
                "dst-port"?: components["parameters"]["dst-port"];
                "dst-asn"?: components["parameters"]["dst-asn"];
                "dst-country"?: components["parameters"]["dst-country"];
                duration?: components["parameters"]["duration"];
                protocol?: components["parameters"]["protocol"];
                sensor?: components["parameters"]["sensor"];
                "src-ip"?: components["parameters"]["src-ip"];
                "src-port"?: components["parameters"]["src-port"];
                "src-asn"?: components["parameters"]["src-asn"];
                "src-country"?: components["parameters"]["src-country"];
                timestamp?: components["parameters"]["timestamp"];
                "traffic-type"?: components["parameters"]["traffic-type"];
                "attempt-id"?: components["parameters"]["attempt-id"];
                "attempt-session"?: components["parameters"]["attempt-session"];
                "attempt-login"?: components["parameters"]["attempt-login"];
                "attempt-credentials"?: components["parameters"]["attempt-credentials"];
                "attempt-username"?: components["parameters"]["attempt-username"];
                "attempt-password"?: components["parameters"]["attempt-password"];
                "malware-id"?: components["parameters"]["malware-id"];
                "malware-session"?: components["parameters"]["malware-session"];
                "malware-hash"?: components["parameters"]["malware-hash"];
                "malware-site"?: components["parameters"]["malware-site"];
                "malware-type"?: components["parameters"]["malware-type"];
                "client-version"?: components["parameters"]["client-version"];
                "client-hassh"?: components["parameters"]["client-hassh"];
                "key-fingerprint"?: components["parameters"]["key-fingerprint"];
                "command-line"?: components["parameters"]["command-line"];
                "download-url"?: components["parameters"]["download-url"];
                "command-url"?: components["parameters"]["command-url"];
                "forwarding-target"?: components["parameters"]["forwarding-target"];
                "src-network"?: components["parameters"]["src-network"];
                "script-id"?: components["parameters"]["script-id"];
                "attempt-method"?: components["parameters"]["attempt-method"];
                honeypot?: components["parameters"]["honeypot"];
                tag?: components["parameters"]["tag"];
                technique?: components["parameters"]["technique"];
                "session-stage"?: components["parameters"]["session-stage"];
                "planted-key"?: components["parameters"]["planted-key"];
                "malware-filename"?: components["parameters"]["malware-filename"];
                "event-type"?: components["parameters"]["event-type"];
                "command-pattern"?: components["parameters"]["command-pattern"];
                "forwarding-port"?: components["parameters"]["forwarding-port"];
                "attempt-count"?: components["parameters"]["attempt-count"];
                "command-count"?: components["parameters"]["command-count"];
                "malware-count"?: components["parameters"]["malware-count"];
                "malware-kind"?: components["parameters"]["malware-kind"];
                "malware-architecture"?: components["parameters"]["malware-architecture"];
            };
            header?: never;
            path: {
                ip: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    "X-RateLimit-Limit": components["headers"]["X-RateLimit-Limit"];
                    "X-RateLimit-Remaining": components["headers"]["X-RateLimit-Remaining"];
                    "X-RateLimit-Reset": components["headers"]["X-RateLimit-Reset"];
                    ETag: components["headers"]["ETag"];
                    "X-Data-Version": components["headers"]["X-Data-Version"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["RelatedAddressListResponse"];
                };
            };
            304: components["responses"]["NotModified"];
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            404: components["responses"]["NotFound"];
            406: components["responses"]["NotAcceptable"];
            429: components["responses"]["TooManyRequests"];
            503: components["responses"]["Unavailable"];
            default: components["responses"]["OtherError"];
        };
    };
    getOriginIpProfile: {
        parameters: {
            query?: {
                start?: components["parameters"]["start"];
                end?: components["parameters"]["end"];
                filter?: components["parameters"]["filter"];
                "session-id"?: components["parameters"]["session-id"];
                session?: components["parameters"]["session"];
                commands?: components["parameters"]["commands"];
                "dst-ip"?: components["parameters"]["dst-ip"];
                "dst-port"?: components["parameters"]["dst-port"];
                "dst-asn"?: components["parameters"]["dst-asn"];
                "dst-country"?: components["parameters"]["dst-country"];
                duration?: components["parameters"]["duration"];
                protocol?: components["parameters"]["protocol"];
                sensor?: components["parameters"]["sensor"];
                "src-ip"?: components["parameters"]["src-ip"];
                "src-port"?: components["parameters"]["src-port"];
                "src-asn"?: components["parameters"]["src-asn"];
                "src-country"?: components["parameters"]["src-country"];
                timestamp?: components["parameters"]["timestamp"];
                "traffic-type"?: components["parameters"]["traffic-type"];
                "attempt-id"?: components["parameters"]["attempt-id"];
                "attempt-session"?: components["parameters"]["attempt-session"];
                "attempt-login"?: components["parameters"]["attempt-login"];
                "attempt-credentials"?: components["parameters"]["attempt-credentials"];
                "attempt-username"?: components["parameters"]["attempt-username"];
                "attempt-password"?: components["parameters"]["attempt-password"];
                "malware-id"?: components["parameters"]["malware-id"];
                "malware-session"?: components["parameters"]["malware-session"];
                "malware-hash"?: components["parameters"]["malware-hash"];
                "malware-site"?: components["parameters"]["malware-site"];
                "malware-type"?: components["parameters"]["malware-type"];
                "client-version"?: components["parameters"]["client-version"];
                "client-hassh"?: components["parameters"]["client-hassh"];
                "key-fingerprint"?: components["parameters"]["key-fingerprint"];
                "command-line"?: components["parameters"]["command-line"];
                "download-url"?: components["parameters"]["download-url"];
                "command-url"?: components["parameters"]["command-url"];
                "forwarding-target"?: components["parameters"]["forwarding-target"];
                "src-network"?: components["parameters"]["src-network"];
                "script-id"?: components["parameters"]["script-id"];
                "attempt-method"?: components["parameters"]["attempt-method"];
                honeypot?: components["parameters"]["honeypot"];
                tag?: components["parameters"]["tag"];
                technique?: components["parameters"]["technique"];
                "session-stage"?: components["parameters"]["session-stage"];
                "planted-key"?: components["parameters"]["planted-key"];
                "malware-filename"?: components["parameters"]["malware-filename"];
                "event-type"?: components["parameters"]["event-type"];
                "command-pattern"?: components["parameters"]["command-pattern"];
                "forwarding-port"?: components["parameters"]["forwarding-port"];
                "attempt-count"?: components["parameters"]["attempt-count"];
                "command-count"?: components["parameters"]["command-count"];
                "malware-count"?: components["parameters"]["malware-count"];
                "malware-kind"?: components["parameters"]["malware-kind"];
                "malware-architecture"?: components["parameters"]["malware-architecture"];
            };
            header?: never;
            path: {
                ip: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    "X-RateLimit-Limit": components["headers"]["X-RateLimit-Limit"];
                    "X-RateLimit-Remaining": components["headers"]["X-RateLimit-Remaining"];
                    "X-RateLimit-Reset": components["headers"]["X-RateLimit-Reset"];
                    ETag: components["headers"]["ETag"];
                    "X-Data-Version": components["headers"]["X-Data-Version"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["OriginIpProfileResponse"];
                };
            };
            304: components["responses"]["NotModified"];
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            404: components["responses"]["NotFound"];
            406: components["responses"]["NotAcceptable"];
            429: components["responses"]["TooManyRequests"];
            503: components["responses"]["Unavailable"];
            default: components["responses"]["OtherError"];
        };
    };
    getMalwareHashProfile: {
        parameters: {
            query?: {
                start?: components["parameters"]["start"];
                end?: components["parameters"]["end"];
                filter?: components["parameters"]["filter"];
                "session-id"?: components["parameters"]["session-id"];
                session?: components["parameters"]["session"];
                commands?: components["parameters"]["commands"];
                "dst-ip"?: components["parameters"]["dst-ip"];
                "dst-port"?: components["parameters"]["dst-port"];
                "dst-asn"?: components["parameters"]["dst-asn"];
                "dst-country"?: components["parameters"]["dst-country"];
                duration?: components["parameters"]["duration"];
                protocol?: components["parameters"]["protocol"];
                sensor?: components["parameters"]["sensor"];
                "src-ip"?: components["parameters"]["src-ip"];
                "src-port"?: components["parameters"]["src-port"];
                "src-asn"?: components["parameters"]["src-asn"];
                "src-country"?: components["parameters"]["src-country"];
                timestamp?: components["parameters"]["timestamp"];
                "traffic-type"?: components["parameters"]["traffic-type"];
                "attempt-id"?: components["parameters"]["attempt-id"];
                "attempt-session"?: components["parameters"]["attempt-session"];
                "attempt-login"?: components["parameters"]["attempt-login"];
                "attempt-credentials"?: components["parameters"]["attempt-credentials"];
                "attempt-username"?: components["parameters"]["attempt-username"];
                "attempt-password"?: components["parameters"]["attempt-password"];
                "malware-id"?: components["parameters"]["malware-id"];
                "malware-session"?: components["parameters"]["malware-session"];
                "malware-hash"?: components["parameters"]["malware-hash"];
                "malware-site"?: components["parameters"]["malware-site"];
                "malware-type"?: components["parameters"]["malware-type"];
                "client-version"?: components["parameters"]["client-version"];
                "client-hassh"?: components["parameters"]["client-hassh"];
                "key-fingerprint"?: components["parameters"]["key-fingerprint"];
                "command-line"?: components["parameters"]["command-line"];
                "download-url"?: components["parameters"]["download-url"];
                "command-url"?: components["parameters"]["command-url"];
                "forwarding-target"?: components["parameters"]["forwarding-target"];
                "src-network"?: components["parameters"]["src-network"];
                "script-id"?: components["parameters"]["script-id"];
                "attempt-method"?: components["parameters"]["attempt-method"];
                honeypot?: components["parameters"]["honeypot"];
                tag?: components["parameters"]["tag"];
                technique?: components["parameters"]["technique"];
                "session-stage"?: components["parameters"]["session-stage"];
                "planted-key"?: components["parameters"]["planted-key"];
                "malware-filename"?: components["parameters"]["malware-filename"];
                "event-type"?: components["parameters"]["event-type"];
                "command-pattern"?: components["parameters"]["command-pattern"];
                "forwarding-port"?: components["parameters"]["forwarding-port"];
                "attempt-count"?: components["parameters"]["attempt-count"];
                "command-count"?: components["parameters"]["command-count"];
                "malware-count"?: components["parameters"]["malware-count"];
                "malware-kind"?: components["parameters"]["malware-kind"];
                "malware-architecture"?: components["parameters"]["malware-architecture"];
            };
            header?: never;
            path: {
                hash: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    "X-RateLimit-Limit": components["headers"]["X-RateLimit-Limit"];
                    "X-RateLimit-Remaining": components["headers"]["X-RateLimit-Remaining"];
                    "X-RateLimit-Reset": components["headers"]["X-RateLimit-Reset"];
                    ETag: components["headers"]["ETag"];
                    "X-Data-Version": components["headers"]["X-Data-Version"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["MalwareHashProfileResponse"];
                };
            };
            304: components["responses"]["NotModified"];
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            404: components["responses"]["NotFound"];
            406: components["responses"]["NotAcceptable"];
            429: components["responses"]["TooManyRequests"];
            503: components["responses"]["Unavailable"];
            default: components["responses"]["OtherError"];
        };
    };
    getTagProfile: {
        parameters: {
            query?: {
                start?: components["parameters"]["start"];
                end?: components["parameters"]["end"];
                filter?: components["parameters"]["filter"];
                "session-id"?: components["parameters"]["session-id"];
                session?: components["parameters"]["session"];
                commands?: components["parameters"]["commands"];
                "dst-ip"?: components["parameters"]["dst-ip"];
                "dst-port"?: components["parameters"]["dst-port"];
                "dst-asn"?: components["parameters"]["dst-asn"];
                "dst-country"?: components["parameters"]["dst-country"];
                duration?: components["parameters"]["duration"];
                protocol?: components["parameters"]["protocol"];
                sensor?: components["parameters"]["sensor"];
                "src-ip"?: components["parameters"]["src-ip"];
                "src-port"?: components["parameters"]["src-port"];
                "src-asn"?: components["parameters"]["src-asn"];
                "src-country"?: components["parameters"]["src-country"];
                timestamp?: components["parameters"]["timestamp"];
                "traffic-type"?: components["parameters"]["traffic-type"];
                "attempt-id"?: components["parameters"]["attempt-id"];
                "attempt-session"?: components["parameters"]["attempt-session"];
                "attempt-login"?: components["parameters"]["attempt-login"];
                "attempt-credentials"?: components["parameters"]["attempt-credentials"];
                "attempt-username"?: components["parameters"]["attempt-username"];
                "attempt-password"?: components["parameters"]["attempt-password"];
                "malware-id"?: components["parameters"]["malware-id"];
                "malware-session"?: components["parameters"]["malware-session"];
                "malware-hash"?: components["parameters"]["malware-hash"];
                "malware-site"?: components["parameters"]["malware-site"];
                "malware-type"?: components["parameters"]["malware-type"];
                "client-version"?: components["parameters"]["client-version"];
                "client-hassh"?: components["parameters"]["client-hassh"];
                "key-fingerprint"?: components["parameters"]["key-fingerprint"];
                "command-line"?: components["parameters"]["command-line"];
                "download-url"?: components["parameters"]["download-url"];
                "command-url"?: components["parameters"]["command-url"];
                "forwarding-target"?: components["parameters"]["forwarding-target"];
                "src-network"?: components["parameters"]["src-network"];
                "script-id"?: components["parameters"]["script-id"];
                "attempt-method"?: components["parameters"]["attempt-method"];
                honeypot?: components["parameters"]["honeypot"];
                technique?: components["parameters"]["technique"];
                "session-stage"?: components["parameters"]["session-stage"];
                "planted-key"?: components["parameters"]["planted-key"];
                "malware-filename"?: components["parameters"]["malware-filename"];
                "event-type"?: components["parameters"]["event-type"];
                "command-pattern"?: components["parameters"]["command-pattern"];
                "forwarding-port"?: components["parameters"]["forwarding-port"];
                "attempt-count"?: components["parameters"]["attempt-count"];
                "command-count"?: components["parameters"]["command-count"];
                "malware-count"?: components["parameters"]["malware-count"];
                "malware-kind"?: components["parameters"]["malware-kind"];
                "malware-architecture"?: components["parameters"]["malware-architecture"];
            };
            header?: never;
            path: {
                tag: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    "X-RateLimit-Limit": components["headers"]["X-RateLimit-Limit"];
                    "X-RateLimit-Remaining": components["headers"]["X-RateLimit-Remaining"];
                    "X-RateLimit-Reset": components["headers"]["X-RateLimit-Reset"];
                    ETag: components["headers"]["ETag"];
                    "X-Data-Version": components["headers"]["X-Data-Version"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["TagProfileResponse"];
                };
            };
            304: components["responses"]["NotModified"];
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            404: components["responses"]["NotFound"];
            406: components["responses"]["NotAcceptable"];
            429: components["responses"]["TooManyRequests"];
            503: components["responses"]["Unavailable"];
            default: components["responses"]["OtherError"];
        };
    };
    getScriptProfile: {
        parameters: {
            query?: {
                start?: components["parameters"]["start"];
                end?: components["parameters"]["end"];
                filter?: components["parameters"]["filter"];
                "session-id"?: components["parameters"]["session-id"];
                session?: components["parameters"]["session"];
                commands?: components["parameters"]["commands"];
                "dst-ip"?: components["parameters"]["dst-ip"];
                "dst-port"?: components["parameters"]["dst-port"];
                "dst-asn"?: components["parameters"]["dst-asn"];
                "dst-country"?: components["parameters"]["dst-country"];
                duration?: components["parameters"]["duration"];
                protocol?: components["parameters"]["protocol"];
                sensor?: components["parameters"]["sensor"];
                "src-ip"?: components["parameters"]["src-ip"];
                "src-port"?: components["parameters"]["src-port"];
                "src-asn"?: components["parameters"]["src-asn"];
                "src-country"?: components["parameters"]["src-country"];
                timestamp?: components["parameters"]["timestamp"];
                "traffic-type"?: components["parameters"]["traffic-type"];
                "attempt-id"?: components["parameters"]["attempt-id"];
                "attempt-session"?: components["parameters"]["attempt-session"];
                "attempt-login"?: components["parameters"]["attempt-login"];
                "attempt-credentials"?: components["parameters"]["attempt-credentials"];
                "attempt-username"?: components["parameters"]["attempt-username"];
                "attempt-password"?: components["parameters"]["attempt-password"];
                "malware-id"?: components["parameters"]["malware-id"];
                "malware-session"?: components["parameters"]["malware-session"];
                "malware-hash"?: components["parameters"]["malware-hash"];
                "malware-site"?: components["parameters"]["malware-site"];
                "malware-type"?: components["parameters"]["malware-type"];
                "client-version"?: components["parameters"]["client-version"];
                "client-hassh"?: components["parameters"]["client-hassh"];
                "key-fingerprint"?: components["parameters"]["key-fingerprint"];
                "command-line"?: components["parameters"]["command-line"];
                "download-url"?: components["parameters"]["download-url"];
                "command-url"?: components["parameters"]["command-url"];
                "forwarding-target"?: components["parameters"]["forwarding-target"];
                "src-network"?: components["parameters"]["src-network"];
                "script-id"?: components["parameters"]["script-id"];
                "attempt-method"?: components["parameters"]["attempt-method"];
                honeypot?: components["parameters"]["honeypot"];
                tag?: components["parameters"]["tag"];
                technique?: components["parameters"]["technique"];
                "session-stage"?: components["parameters"]["session-stage"];
                "planted-key"?: components["parameters"]["planted-key"];
                "malware-filename"?: components["parameters"]["malware-filename"];
                "event-type"?: components["parameters"]["event-type"];
                "command-pattern"?: components["parameters"]["command-pattern"];
                "forwarding-port"?: components["parameters"]["forwarding-port"];
                "attempt-count"?: components["parameters"]["attempt-count"];
                "command-count"?: components["parameters"]["command-count"];
                "malware-count"?: components["parameters"]["malware-count"];
                "malware-kind"?: components["parameters"]["malware-kind"];
                "malware-architecture"?: components["parameters"]["malware-architecture"];
            };
            header?: never;
            path: {
                script: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    "X-RateLimit-Limit": components["headers"]["X-RateLimit-Limit"];
                    "X-RateLimit-Remaining": components["headers"]["X-RateLimit-Remaining"];
                    "X-RateLimit-Reset": components["headers"]["X-RateLimit-Reset"];
                    ETag: components["headers"]["ETag"];
                    "X-Data-Version": components["headers"]["X-Data-Version"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ScriptProfileResponse"];
                };
            };
            304: components["responses"]["NotModified"];
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            404: components["responses"]["NotFound"];
            406: components["responses"]["NotAcceptable"];
            429: components["responses"]["TooManyRequests"];
            503: components["responses"]["Unavailable"];
            default: components["responses"]["OtherError"];
        };
    };
    getClientHasshProfile: {
        parameters: {
            query?: {
                start?: components["parameters"]["start"];
                end?: components["parameters"]["end"];
                filter?: components["parameters"]["filter"];
                "session-id"?: components["parameters"]["session-id"];
                session?: components["parameters"]["session"];
                commands?: components["parameters"]["commands"];
                "dst-ip"?: components["parameters"]["dst-ip"];
                "dst-port"?: components["parameters"]["dst-port"];
                "dst-asn"?: components["parameters"]["dst-asn"];
                "dst-country"?: components["parameters"]["dst-country"];
                duration?: components["parameters"]["duration"];
                protocol?: components["parameters"]["protocol"];
                sensor?: components["parameters"]["sensor"];
                "src-ip"?: components["parameters"]["src-ip"];
                "src-port"?: components["parameters"]["src-port"];
                "src-asn"?: components["parameters"]["src-asn"];
                "src-country"?: components["parameters"]["src-country"];
                timestamp?: components["parameters"]["timestamp"];
                "traffic-type"?: components["parameters"]["traffic-type"];
                "attempt-id"?: components["parameters"]["attempt-id"];
                "attempt-session"?: components["parameters"]["attempt-session"];
                "attempt-login"?: components["parameters"]["attempt-login"];
                "attempt-credentials"?: components["parameters"]["attempt-credentials"];
                "attempt-username"?: components["parameters"]["attempt-username"];
                "attempt-password"?: components["parameters"]["attempt-password"];
                "malware-id"?: components["parameters"]["malware-id"];
                "malware-session"?: components["parameters"]["malware-session"];
                "malware-hash"?: components["parameters"]["malware-hash"];
                "malware-site"?: components["parameters"]["malware-site"];
                "malware-type"?: components["parameters"]["malware-type"];
                "client-version"?: components["parameters"]["client-version"];
                "client-hassh"?: components["parameters"]["client-hassh"];
                "key-fingerprint"?: components["parameters"]["key-fingerprint"];
                "command-line"?: components["parameters"]["command-line"];
                "download-url"?: components["parameters"]["download-url"];
                "command-url"?: components["parameters"]["command-url"];
                "forwarding-target"?: components["parameters"]["forwarding-target"];
                "src-network"?: components["parameters"]["src-network"];
                "script-id"?: components["parameters"]["script-id"];
                "attempt-method"?: components["parameters"]["attempt-method"];
                honeypot?: components["parameters"]["honeypot"];
                tag?: components["parameters"]["tag"];
                technique?: components["parameters"]["technique"];
                "session-stage"?: components["parameters"]["session-stage"];
                "planted-key"?: components["parameters"]["planted-key"];
                "malware-filename"?: components["parameters"]["malware-filename"];
                "event-type"?: components["parameters"]["event-type"];
                "command-pattern"?: components["parameters"]["command-pattern"];
                "forwarding-port"?: components["parameters"]["forwarding-port"];
                "attempt-count"?: components["parameters"]["attempt-count"];
                "command-count"?: components["parameters"]["command-count"];
                "malware-count"?: components["parameters"]["malware-count"];
                "malware-kind"?: components["parameters"]["malware-kind"];
                "malware-architecture"?: components["parameters"]["malware-architecture"];
            };
            header?: never;
            path: {
                hassh: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    "X-RateLimit-Limit": components["headers"]["X-RateLimit-Limit"];
                    "X-RateLimit-Remaining": components["headers"]["X-RateLimit-Remaining"];
                    "X-RateLimit-Reset": components["headers"]["X-RateLimit-Reset"];
                    ETag: components["headers"]["ETag"];
                    "X-Data-Version": components["headers"]["X-Data-Version"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ClientHasshProfileResponse"];
                };
            };
            304: components["responses"]["NotModified"];
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            404: components["responses"]["NotFound"];
            406: components["responses"]["NotAcceptable"];
            429: components["responses"]["TooManyRequests"];
            503: components["responses"]["Unavailable"];
            default: components["responses"]["OtherError"];
        };
    };
    getPlantedKeyProfile: {
        parameters: {
            query?: {
                start?: components["parameters"]["start"];
                end?: components["parameters"]["end"];
                filter?: components["parameters"]["filter"];
                "session-id"?: components["parameters"]["session-id"];
                session?: components["parameters"]["session"];
                commands?: components["parameters"]["commands"];
                "dst-ip"?: components["parameters"]["dst-ip"];
                "dst-port"?: components["parameters"]["dst-port"];
                "dst-asn"?: components["parameters"]["dst-asn"];
                "dst-country"?: components["parameters"]["dst-country"];
                duration?: components["parameters"]["duration"];
                protocol?: components["parameters"]["protocol"];
                sensor?: components["parameters"]["sensor"];
                "src-ip"?: components["parameters"]["src-ip"];
                "src-port"?: components["parameters"]["src-port"];
                "src-asn"?: components["parameters"]["src-asn"];
                "src-country"?: components["parameters"]["src-country"];
                timestamp?: components["parameters"]["timestamp"];
                "traffic-type"?: components["parameters"]["traffic-type"];
                "attempt-id"?: components["parameters"]["attempt-id"];
                "attempt-session"?: components["parameters"]["attempt-session"];
                "attempt-login"?: components["parameters"]["attempt-login"];
                "attempt-credentials"?: components["parameters"]["attempt-credentials"];
                "attempt-username"?: components["parameters"]["attempt-username"];
                "attempt-password"?: components["parameters"]["attempt-password"];
                "malware-id"?: components["parameters"]["malware-id"];
                "malware-session"?: components["parameters"]["malware-session"];
                "malware-hash"?: components["parameters"]["malware-hash"];
                "malware-site"?: components["parameters"]["malware-site"];
                "malware-type"?: components["parameters"]["malware-type"];
                "client-version"?: components["parameters"]["client-version"];
                "client-hassh"?: components["parameters"]["client-hassh"];
                "key-fingerprint"?: components["parameters"]["key-fingerprint"];
                "command-line"?: components["parameters"]["command-line"];
                "download-url"?: components["parameters"]["download-url"];
                "command-url"?: components["parameters"]["command-url"];
                "forwarding-target"?: components["parameters"]["forwarding-target"];
                "src-network"?: components["parameters"]["src-network"];
                "script-id"?: components["parameters"]["script-id"];
                "attempt-method"?: components["parameters"]["attempt-method"];
                honeypot?: components["parameters"]["honeypot"];
                tag?: components["parameters"]["tag"];
                technique?: components["parameters"]["technique"];
                "session-stage"?: components["parameters"]["session-stage"];
                "planted-key"?: components["parameters"]["planted-key"];
                "malware-filename"?: components["parameters"]["malware-filename"];
                "event-type"?: components["parameters"]["event-type"];
                "command-pattern"?: components["parameters"]["command-pattern"];
                "forwarding-port"?: components["parameters"]["forwarding-port"];
                "attempt-count"?: components["parameters"]["attempt-count"];
                "command-count"?: components["parameters"]["command-count"];
                "malware-count"?: components["parameters"]["malware-count"];
                "malware-kind"?: components["parameters"]["malware-kind"];
                "malware-architecture"?: components["parameters"]["malware-architecture"];
            };
            header?: never;
            path: {
                key: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    "X-RateLimit-Limit": components["headers"]["X-RateLimit-Limit"];
                    "X-RateLimit-Remaining": components["headers"]["X-RateLimit-Remaining"];
                    "X-RateLimit-Reset": components["headers"]["X-RateLimit-Reset"];
                    ETag: components["headers"]["ETag"];
                    "X-Data-Version": components["headers"]["X-Data-Version"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["PlantedKeyProfileResponse"];
                };
            };
            304: components["responses"]["NotModified"];
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            404: components["responses"]["NotFound"];
            406: components["responses"]["NotAcceptable"];
            429: components["responses"]["TooManyRequests"];
            503: components["responses"]["Unavailable"];
            default: components["responses"]["OtherError"];
        };
    };
    listAttemptCredentials: {
        parameters: {
            query?: {
                credentials?: string;
                start?: components["parameters"]["start"];
                end?: components["parameters"]["end"];
                filter?: components["parameters"]["filter"];
                metrics?: components["parameters"]["metrics"];
                top?: components["parameters"]["top"];
                sort?: "attempt_credentials" | "-attempt_credentials" | "numberAttacks" | "-numberAttacks" | "numberScans" | "-numberScans" | "numberIps" | "-numberIps" | "numberRecords" | "-numberRecords" | "firstSeen" | "-firstSeen" | "lastSeen" | "-lastSeen" | "numberSensors" | "-numberSensors" | "numberDays" | "-numberDays" | "previousAttacks" | "-previousAttacks" | "previousScans" | "-previousScans" | "change" | "-change" | "attempt_login" | "-attempt_login" | "attempt_password" | "-attempt_password" | "attempt_username" | "-attempt_username" | "commands" | "-commands" | "malware_hash" | "-malware_hash" | "malware_site" | "-malware_site" | "malware_type" | "-malware_type" | "src_asn" | "-src_asn" | "src_country" | "-src_country" | "src_ip" | "-src_ip" | "src_port" | "-src_port" | "protocol" | "-protocol" | "sensor" | "-sensor" | "dst_asn" | "-dst_asn" | "dst_country" | "-dst_country" | "dst_ip" | "-dst_ip" | "dst_port" | "-dst_port" | "traffic_type" | "-traffic_type" | "client_version" | "-client_version" | "client_hassh" | "-client_hassh" | "key_fingerprint" | "-key_fingerprint" | "command_line" | "-command_line" | "download_url" | "-download_url" | "command_url" | "-command_url" | "forwarding_target" | "-forwarding_target" | "src_network" | "-src_network" | "script_id" | "-script_id" | "attempt_method" | "-attempt_method" | "honeypot" | "-honeypot" | "tag" | "-tag" | "technique" | "-technique" | "session_stage" | "-session_stage" | "planted_key" | "-planted_key" | "malware_filename" | "-malware_filename" | "event_type" | "-event_type" | "command_pattern" | "-command_pattern" | "forwarding_port" | "-forwarding_port" | "malware_kind" | "-malware_kind" | "malware_architecture" | "-malware_architecture";
                "session-id"?: components["parameters"]["session-id"];
                session?: components["parameters"]["session"];
                commands?: components["parameters"]["commands"];
                "dst-ip"?: components["parameters"]["dst-ip"];
                "dst-port"?: components["parameters"]["dst-port"];
                "dst-asn"?: components["parameters"]["dst-asn"];
                "dst-country"?: components["parameters"]["dst-country"];
                duration?: components["parameters"]["duration"];
                protocol?: components["parameters"]["protocol"];
                sensor?: components["parameters"]["sensor"];
                "src-ip"?: components["parameters"]["src-ip"];
                "src-port"?: components["parameters"]["src-port"];
                "src-asn"?: components["parameters"]["src-asn"];
                "src-country"?: components["parameters"]["src-country"];
                timestamp?: components["parameters"]["timestamp"];
                "traffic-type"?: components["parameters"]["traffic-type"];
                "attempt-id"?: components["parameters"]["attempt-id"];
                "attempt-session"?: components["parameters"]["attempt-session"];
                "attempt-login"?: components["parameters"]["attempt-login"];
                "attempt-credentials"?: components["parameters"]["attempt-credentials"];
                "attempt-username"?: components["parameters"]["attempt-username"];
                "attempt-password"?: components["parameters"]["attempt-password"];
                "malware-id"?: components["parameters"]["malware-id"];
                "malware-session"?: components["parameters"]["malware-session"];
                "malware-hash"?: components["parameters"]["malware-hash"];
                "malware-site"?: components["parameters"]["malware-site"];
                "malware-type"?: components["parameters"]["malware-type"];
                "client-version"?: components["parameters"]["client-version"];
                "client-hassh"?: components["parameters"]["client-hassh"];
                "key-fingerprint"?: components["parameters"]["key-fingerprint"];
                "command-line"?: components["parameters"]["command-line"];
                "download-url"?: components["parameters"]["download-url"];
                "command-url"?: components["parameters"]["command-url"];
                "forwarding-target"?: components["parameters"]["forwarding-target"];
                "src-network"?: components["parameters"]["src-network"];
                "script-id"?: components["parameters"]["script-id"];
                "attempt-method"?: components["parameters"]["attempt-method"];
                honeypot?: components["parameters"]["honeypot"];
                tag?: components["parameters"]["tag"];
                technique?: components["parameters"]["technique"];
                "session-stage"?: components["parameters"]["session-stage"];
                "planted-key"?: components["parameters"]["planted-key"];
                "malware-filename"?: components["parameters"]["malware-filename"];
                "event-type"?: components["parameters"]["event-type"];
                "command-pattern"?: components["parameters"]["command-pattern"];
                "forwarding-port"?: components["parameters"]["forwarding-port"];
                "attempt-count"?: components["parameters"]["attempt-count"];
                "command-count"?: components["parameters"]["command-count"];
                "malware-count"?: components["parameters"]["malware-count"];
                compare?: components["parameters"]["compare"];
                new?: components["parameters"]["new"];
                by?: components["parameters"]["by"];
                "min-attacks"?: components["parameters"]["item-min-attacks"];
                "max-attacks"?: components["parameters"]["max-attacks"];
                format?: components["parameters"]["item-format"];
                escape?: components["parameters"]["escape"];
                "malware-kind"?: components["parameters"]["malware-kind"];
                "malware-architecture"?: components["parameters"]["malware-architecture"];
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    "X-RateLimit-Limit": components["headers"]["X-RateLimit-Limit"];
                    "X-RateLimit-Remaining": components["headers"]["X-RateLimit-Remaining"];
                    "X-RateLimit-Reset": components["headers"]["X-RateLimit-Reset"];
                    ETag: components["headers"]["ETag"];
                    "X-Data-Version": components["headers"]["X-Data-Version"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["AttemptCredentialListResponse"];
                };
            };
            304: components["responses"]["NotModified"];
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            406: components["responses"]["NotAcceptable"];
            429: components["responses"]["TooManyRequests"];
            503: components["responses"]["Unavailable"];
            default: components["responses"]["OtherError"];
        };
    };
    getAttemptCredential: {
        parameters: {
            query?: {
                start?: components["parameters"]["start"];
                end?: components["parameters"]["end"];
                filter?: components["parameters"]["filter"];
                metrics?: components["parameters"]["metrics"];
            };
            header?: never;
            path: {
                credentials: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    "X-RateLimit-Limit": components["headers"]["X-RateLimit-Limit"];
                    "X-RateLimit-Remaining": components["headers"]["X-RateLimit-Remaining"];
                    "X-RateLimit-Reset": components["headers"]["X-RateLimit-Reset"];
                    ETag: components["headers"]["ETag"];
                    "X-Data-Version": components["headers"]["X-Data-Version"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["AttemptCredentialResponse"];
                };
            };
            304: components["responses"]["NotModified"];
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            404: components["responses"]["NotFound"];
            406: components["responses"]["NotAcceptable"];
            429: components["responses"]["TooManyRequests"];
            503: components["responses"]["Unavailable"];
            default: components["responses"]["OtherError"];
        };
    };
    listAttemptLogins: {
        parameters: {
            query?: {
                login?: "true" | "false";
                start?: components["parameters"]["start"];
                end?: components["parameters"]["end"];
                filter?: components["parameters"]["filter"];
                metrics?: components["parameters"]["metrics"];
                top?: components["parameters"]["top"];
                sort?: "attempt_login" | "-attempt_login" | "numberAttacks" | "-numberAttacks" | "numberScans" | "-numberScans" | "numberIps" | "-numberIps" | "numberRecords" | "-numberRecords" | "firstSeen" | "-firstSeen" | "lastSeen" | "-lastSeen" | "numberSensors" | "-numberSensors" | "numberDays" | "-numberDays" | "previousAttacks" | "-previousAttacks" | "previousScans" | "-previousScans" | "change" | "-change" | "attempt_credentials" | "-attempt_credentials" | "attempt_password" | "-attempt_password" | "attempt_username" | "-attempt_username" | "commands" | "-commands" | "malware_hash" | "-malware_hash" | "malware_site" | "-malware_site" | "malware_type" | "-malware_type" | "src_asn" | "-src_asn" | "src_country" | "-src_country" | "src_ip" | "-src_ip" | "src_port" | "-src_port" | "protocol" | "-protocol" | "sensor" | "-sensor" | "dst_asn" | "-dst_asn" | "dst_country" | "-dst_country" | "dst_ip" | "-dst_ip" | "dst_port" | "-dst_port" | "traffic_type" | "-traffic_type" | "client_version" | "-client_version" | "client_hassh" | "-client_hassh" | "key_fingerprint" | "-key_fingerprint" | "command_line" | "-command_line" | "download_url" | "-download_url" | "command_url" | "-command_url" | "forwarding_target" | "-forwarding_target" | "src_network" | "-src_network" | "script_id" | "-script_id" | "attempt_method" | "-attempt_method" | "honeypot" | "-honeypot" | "tag" | "-tag" | "technique" | "-technique" | "session_stage" | "-session_stage" | "planted_key" | "-planted_key" | "malware_filename" | "-malware_filename" | "event_type" | "-event_type" | "command_pattern" | "-command_pattern" | "forwarding_port" | "-forwarding_port" | "malware_kind" | "-malware_kind" | "malware_architecture" | "-malware_architecture";
                "session-id"?: components["parameters"]["session-id"];
                session?: components["parameters"]["session"];
                commands?: components["parameters"]["commands"];
                "dst-ip"?: components["parameters"]["dst-ip"];
                "dst-port"?: components["parameters"]["dst-port"];
                "dst-asn"?: components["parameters"]["dst-asn"];
                "dst-country"?: components["parameters"]["dst-country"];
                duration?: components["parameters"]["duration"];
                protocol?: components["parameters"]["protocol"];
                sensor?: components["parameters"]["sensor"];
                "src-ip"?: components["parameters"]["src-ip"];
                "src-port"?: components["parameters"]["src-port"];
                "src-asn"?: components["parameters"]["src-asn"];
                "src-country"?: components["parameters"]["src-country"];
                timestamp?: components["parameters"]["timestamp"];
                "traffic-type"?: components["parameters"]["traffic-type"];
                "attempt-id"?: components["parameters"]["attempt-id"];
                "attempt-session"?: components["parameters"]["attempt-session"];
                "attempt-login"?: components["parameters"]["attempt-login"];
                "attempt-credentials"?: components["parameters"]["attempt-credentials"];
                "attempt-username"?: components["parameters"]["attempt-username"];
                "attempt-password"?: components["parameters"]["attempt-password"];
                "malware-id"?: components["parameters"]["malware-id"];
                "malware-session"?: components["parameters"]["malware-session"];
                "malware-hash"?: components["parameters"]["malware-hash"];
                "malware-site"?: components["parameters"]["malware-site"];
                "malware-type"?: components["parameters"]["malware-type"];
                "client-version"?: components["parameters"]["client-version"];
                "client-hassh"?: components["parameters"]["client-hassh"];
                "key-fingerprint"?: components["parameters"]["key-fingerprint"];
                "command-line"?: components["parameters"]["command-line"];
                "download-url"?: components["parameters"]["download-url"];
                "command-url"?: components["parameters"]["command-url"];
                "forwarding-target"?: components["parameters"]["forwarding-target"];
                "src-network"?: components["parameters"]["src-network"];
                "script-id"?: components["parameters"]["script-id"];
                "attempt-method"?: components["parameters"]["attempt-method"];
                honeypot?: components["parameters"]["honeypot"];
                tag?: components["parameters"]["tag"];
                technique?: components["parameters"]["technique"];
                "session-stage"?: components["parameters"]["session-stage"];
                "planted-key"?: components["parameters"]["planted-key"];
                "malware-filename"?: components["parameters"]["malware-filename"];
                "event-type"?: components["parameters"]["event-type"];
                "command-pattern"?: components["parameters"]["command-pattern"];
                "forwarding-port"?: components["parameters"]["forwarding-port"];
                "attempt-count"?: components["parameters"]["attempt-count"];
                "command-count"?: components["parameters"]["command-count"];
                "malware-count"?: components["parameters"]["malware-count"];
                compare?: components["parameters"]["compare"];
                new?: components["parameters"]["new"];
                by?: components["parameters"]["by"];
                "min-attacks"?: components["parameters"]["item-min-attacks"];
                "max-attacks"?: components["parameters"]["max-attacks"];
                format?: components["parameters"]["item-format"];
                escape?: components["parameters"]["escape"];
                "malware-kind"?: components["parameters"]["malware-kind"];
                "malware-architecture"?: components["parameters"]["malware-architecture"];
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    "X-RateLimit-Limit": components["headers"]["X-RateLimit-Limit"];
                    "X-RateLimit-Remaining": components["headers"]["X-RateLimit-Remaining"];
                    "X-RateLimit-Reset": components["headers"]["X-RateLimit-Reset"];
                    ETag: components["headers"]["ETag"];
                    "X-Data-Version": components["headers"]["X-Data-Version"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["AttemptLoginListResponse"];
                };
            };
            304: components["responses"]["NotModified"];
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            406: components["responses"]["NotAcceptable"];
            429: components["responses"]["TooManyRequests"];
            503: components["responses"]["Unavailable"];
            default: components["responses"]["OtherError"];
        };
    };
    getAttemptLogin: {
        parameters: {
            query?: {
                start?: components["parameters"]["start"];
                end?: components["parameters"]["end"];
                filter?: components["parameters"]["filter"];
                metrics?: components["parameters"]["metrics"];
            };
            header?: never;
            path: {
                login: "true" | "false";
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    "X-RateLimit-Limit": components["headers"]["X-RateLimit-Limit"];
                    "X-RateLimit-Remaining": components["headers"]["X-RateLimit-Remaining"];
                    "X-RateLimit-Reset": components["headers"]["X-RateLimit-Reset"];
                    ETag: components["headers"]["ETag"];
                    "X-Data-Version": components["headers"]["X-Data-Version"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["AttemptLoginResponse"];
                };
            };
            304: components["responses"]["NotModified"];
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            404: components["responses"]["NotFound"];
            406: components["responses"]["NotAcceptable"];
            429: components["responses"]["TooManyRequests"];
            503: components["responses"]["Unavailable"];
            default: components["responses"]["OtherError"];
        };
    };
    listAttemptPasswords: {
        parameters: {
            query?: {
                password?: string;
                start?: components["parameters"]["start"];
                end?: components["parameters"]["end"];
                filter?: components["parameters"]["filter"];
                metrics?: components["parameters"]["metrics"];
                top?: components["parameters"]["top"];
                sort?: "attempt_password" | "-attempt_password" | "numberAttacks" | "-numberAttacks" | "numberScans" | "-numberScans" | "numberIps" | "-numberIps" | "numberRecords" | "-numberRecords" | "firstSeen" | "-firstSeen" | "lastSeen" | "-lastSeen" | "numberSensors" | "-numberSensors" | "numberDays" | "-numberDays" | "previousAttacks" | "-previousAttacks" | "previousScans" | "-previousScans" | "change" | "-change" | "attempt_credentials" | "-attempt_credentials" | "attempt_login" | "-attempt_login" | "attempt_username" | "-attempt_username" | "commands" | "-commands" | "malware_hash" | "-malware_hash" | "malware_site" | "-malware_site" | "malware_type" | "-malware_type" | "src_asn" | "-src_asn" | "src_country" | "-src_country" | "src_ip" | "-src_ip" | "src_port" | "-src_port" | "protocol" | "-protocol" | "sensor" | "-sensor" | "dst_asn" | "-dst_asn" | "dst_country" | "-dst_country" | "dst_ip" | "-dst_ip" | "dst_port" | "-dst_port" | "traffic_type" | "-traffic_type" | "client_version" | "-client_version" | "client_hassh" | "-client_hassh" | "key_fingerprint" | "-key_fingerprint" | "command_line" | "-command_line" | "download_url" | "-download_url" | "command_url" | "-command_url" | "forwarding_target" | "-forwarding_target" | "src_network" | "-src_network" | "script_id" | "-script_id" | "attempt_method" | "-attempt_method" | "honeypot" | "-honeypot" | "tag" | "-tag" | "technique" | "-technique" | "session_stage" | "-session_stage" | "planted_key" | "-planted_key" | "malware_filename" | "-malware_filename" | "event_type" | "-event_type" | "command_pattern" | "-command_pattern" | "forwarding_port" | "-forwarding_port" | "malware_kind" | "-malware_kind" | "malware_architecture" | "-malware_architecture";
                "session-id"?: components["parameters"]["session-id"];
                session?: components["parameters"]["session"];
                commands?: components["parameters"]["commands"];
                "dst-ip"?: components["parameters"]["dst-ip"];
                "dst-port"?: components["parameters"]["dst-port"];
                "dst-asn"?: components["parameters"]["dst-asn"];
                "dst-country"?: components["parameters"]["dst-country"];
                duration?: components["parameters"]["duration"];
                protocol?: components["parameters"]["protocol"];
                sensor?: components["parameters"]["sensor"];
                "src-ip"?: components["parameters"]["src-ip"];
                "src-port"?: components["parameters"]["src-port"];
                "src-asn"?: components["parameters"]["src-asn"];
                "src-country"?: components["parameters"]["src-country"];
                timestamp?: components["parameters"]["timestamp"];
                "traffic-type"?: components["parameters"]["traffic-type"];
                "attempt-id"?: components["parameters"]["attempt-id"];
                "attempt-session"?: components["parameters"]["attempt-session"];
                "attempt-login"?: components["parameters"]["attempt-login"];
                "attempt-credentials"?: components["parameters"]["attempt-credentials"];
                "attempt-username"?: components["parameters"]["attempt-username"];
                "attempt-password"?: components["parameters"]["attempt-password"];
                "malware-id"?: components["parameters"]["malware-id"];
                "malware-session"?: components["parameters"]["malware-session"];
                "malware-hash"?: components["parameters"]["malware-hash"];
                "malware-site"?: components["parameters"]["malware-site"];
                "malware-type"?: components["parameters"]["malware-type"];
                "client-version"?: components["parameters"]["client-version"];
                "client-hassh"?: components["parameters"]["client-hassh"];
                "key-fingerprint"?: components["parameters"]["key-fingerprint"];
                "command-line"?: components["parameters"]["command-line"];
                "download-url"?: components["parameters"]["download-url"];
                "command-url"?: components["parameters"]["command-url"];
                "forwarding-target"?: components["parameters"]["forwarding-target"];
                "src-network"?: components["parameters"]["src-network"];
                "script-id"?: components["parameters"]["script-id"];
                "attempt-method"?: components["parameters"]["attempt-method"];
                honeypot?: components["parameters"]["honeypot"];
                tag?: components["parameters"]["tag"];
                technique?: components["parameters"]["technique"];
                "session-stage"?: components["parameters"]["session-stage"];
                "planted-key"?: components["parameters"]["planted-key"];
                "malware-filename"?: components["parameters"]["malware-filename"];
                "event-type"?: components["parameters"]["event-type"];
                "command-pattern"?: components["parameters"]["command-pattern"];
                "forwarding-port"?: components["parameters"]["forwarding-port"];
                "attempt-count"?: components["parameters"]["attempt-count"];
                "command-count"?: components["parameters"]["command-count"];
                "malware-count"?: components["parameters"]["malware-count"];
                compare?: components["parameters"]["compare"];
                new?: components["parameters"]["new"];
                by?: components["parameters"]["by"];
                "min-attacks"?: components["parameters"]["item-min-attacks"];
                "max-attacks"?: components["parameters"]["max-attacks"];
                format?: components["parameters"]["item-format"];
                escape?: components["parameters"]["escape"];
                "malware-kind"?: components["parameters"]["malware-kind"];
                "malware-architecture"?: components["parameters"]["malware-architecture"];
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    "X-RateLimit-Limit": components["headers"]["X-RateLimit-Limit"];
                    "X-RateLimit-Remaining": components["headers"]["X-RateLimit-Remaining"];
                    "X-RateLimit-Reset": components["headers"]["X-RateLimit-Reset"];
                    ETag: components["headers"]["ETag"];
                    "X-Data-Version": components["headers"]["X-Data-Version"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["AttemptPasswordListResponse"];
                };
            };
            304: components["responses"]["NotModified"];
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            406: components["responses"]["NotAcceptable"];
            429: components["responses"]["TooManyRequests"];
            503: components["responses"]["Unavailable"];
            default: components["responses"]["OtherError"];
        };
    };
    getAttemptPassword: {
        parameters: {
            query?: {
                start?: components["parameters"]["start"];
                end?: components["parameters"]["end"];
                filter?: components["parameters"]["filter"];
                metrics?: components["parameters"]["metrics"];
            };
            header?: never;
            path: {
                password: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    "X-RateLimit-Limit": components["headers"]["X-RateLimit-Limit"];
                    "X-RateLimit-Remaining": components["headers"]["X-RateLimit-Remaining"];
                    "X-RateLimit-Reset": components["headers"]["X-RateLimit-Reset"];
                    ETag: components["headers"]["ETag"];
                    "X-Data-Version": components["headers"]["X-Data-Version"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["AttemptPasswordResponse"];
                };
            };
            304: components["responses"]["NotModified"];
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            404: components["responses"]["NotFound"];
            406: components["responses"]["NotAcceptable"];
            429: components["responses"]["TooManyRequests"];
            503: components["responses"]["Unavailable"];
            default: components["responses"]["OtherError"];
        };
    };
    listAttemptUsernames: {
        parameters: {
            query?: {
                username?: string;
                start?: components["parameters"]["start"];
                end?: components["parameters"]["end"];
                filter?: components["parameters"]["filter"];
                metrics?: components["parameters"]["metrics"];
                top?: components["parameters"]["top"];
                sort?: "attempt_username" | "-attempt_username" | "numberAttacks" | "-numberAttacks" | "numberScans" | "-numberScans" | "numberIps" | "-numberIps" | "numberRecords" | "-numberRecords" | "firstSeen" | "-firstSeen" | "lastSeen" | "-lastSeen" | "numberSensors" | "-numberSensors" | "numberDays" | "-numberDays" | "previousAttacks" | "-previousAttacks" | "previousScans" | "-previousScans" | "change" | "-change" | "attempt_credentials" | "-attempt_credentials" | "attempt_login" | "-attempt_login" | "attempt_password" | "-attempt_password" | "commands" | "-commands" | "malware_hash" | "-malware_hash" | "malware_site" | "-malware_site" | "malware_type" | "-malware_type" | "src_asn" | "-src_asn" | "src_country" | "-src_country" | "src_ip" | "-src_ip" | "src_port" | "-src_port" | "protocol" | "-protocol" | "sensor" | "-sensor" | "dst_asn" | "-dst_asn" | "dst_country" | "-dst_country" | "dst_ip" | "-dst_ip" | "dst_port" | "-dst_port" | "traffic_type" | "-traffic_type" | "client_version" | "-client_version" | "client_hassh" | "-client_hassh" | "key_fingerprint" | "-key_fingerprint" | "command_line" | "-command_line" | "download_url" | "-download_url" | "command_url" | "-command_url" | "forwarding_target" | "-forwarding_target" | "src_network" | "-src_network" | "script_id" | "-script_id" | "attempt_method" | "-attempt_method" | "honeypot" | "-honeypot" | "tag" | "-tag" | "technique" | "-technique" | "session_stage" | "-session_stage" | "planted_key" | "-planted_key" | "malware_filename" | "-malware_filename" | "event_type" | "-event_type" | "command_pattern" | "-command_pattern" | "forwarding_port" | "-forwarding_port" | "malware_kind" | "-malware_kind" | "malware_architecture" | "-malware_architecture";
                "session-id"?: components["parameters"]["session-id"];
                session?: components["parameters"]["session"];
                commands?: components["parameters"]["commands"];
                "dst-ip"?: components["parameters"]["dst-ip"];
                "dst-port"?: components["parameters"]["dst-port"];
                "dst-asn"?: components["parameters"]["dst-asn"];
                "dst-country"?: components["parameters"]["dst-country"];
                duration?: components["parameters"]["duration"];
                protocol?: components["parameters"]["protocol"];
                sensor?: components["parameters"]["sensor"];
                "src-ip"?: components["parameters"]["src-ip"];
                "src-port"?: components["parameters"]["src-port"];
                "src-asn"?: components["parameters"]["src-asn"];
                "src-country"?: components["parameters"]["src-country"];
                timestamp?: components["parameters"]["timestamp"];
                "traffic-type"?: components["parameters"]["traffic-type"];
                "attempt-id"?: components["parameters"]["attempt-id"];
                "attempt-session"?: components["parameters"]["attempt-session"];
                "attempt-login"?: components["parameters"]["attempt-login"];
                "attempt-credentials"?: components["parameters"]["attempt-credentials"];
                "attempt-username"?: components["parameters"]["attempt-username"];
                "attempt-password"?: components["parameters"]["attempt-password"];
                "malware-id"?: components["parameters"]["malware-id"];
                "malware-session"?: components["parameters"]["malware-session"];
                "malware-hash"?: components["parameters"]["malware-hash"];
                "malware-site"?: components["parameters"]["malware-site"];
                "malware-type"?: components["parameters"]["malware-type"];
                "client-version"?: components["parameters"]["client-version"];
                "client-hassh"?: components["parameters"]["client-hassh"];
                "key-fingerprint"?: components["parameters"]["key-fingerprint"];
                "command-line"?: components["parameters"]["command-line"];
                "download-url"?: components["parameters"]["download-url"];
                "command-url"?: components["parameters"]["command-url"];
                "forwarding-target"?: components["parameters"]["forwarding-target"];
                "src-network"?: components["parameters"]["src-network"];
                "script-id"?: components["parameters"]["script-id"];
                "attempt-method"?: components["parameters"]["attempt-method"];
                honeypot?: components["parameters"]["honeypot"];
                tag?: components["parameters"]["tag"];
                technique?: components["parameters"]["technique"];
                "session-stage"?: components["parameters"]["session-stage"];
                "planted-key"?: components["parameters"]["planted-key"];
                "malware-filename"?: components["parameters"]["malware-filename"];
                "event-type"?: components["parameters"]["event-type"];
                "command-pattern"?: components["parameters"]["command-pattern"];
                "forwarding-port"?: components["parameters"]["forwarding-port"];
                "attempt-count"?: components["parameters"]["attempt-count"];
                "command-count"?: components["parameters"]["command-count"];
                "malware-count"?: components["parameters"]["malware-count"];
                compare?: components["parameters"]["compare"];
                new?: components["parameters"]["new"];
                by?: components["parameters"]["by"];
                "min-attacks"?: components["parameters"]["item-min-attacks"];
                "max-attacks"?: components["parameters"]["max-attacks"];
                format?: components["parameters"]["item-format"];
                escape?: components["parameters"]["escape"];
                "malware-kind"?: components["parameters"]["malware-kind"];
                "malware-architecture"?: components["parameters"]["malware-architecture"];
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    "X-RateLimit-Limit": components["headers"]["X-RateLimit-Limit"];
                    "X-RateLimit-Remaining": components["headers"]["X-RateLimit-Remaining"];
                    "X-RateLimit-Reset": components["headers"]["X-RateLimit-Reset"];
                    ETag: components["headers"]["ETag"];
                    "X-Data-Version": components["headers"]["X-Data-Version"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["AttemptUsernameListResponse"];
                };
            };
            304: components["responses"]["NotModified"];
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            406: components["responses"]["NotAcceptable"];
            429: components["responses"]["TooManyRequests"];
            503: components["responses"]["Unavailable"];
            default: components["responses"]["OtherError"];
        };
    };
    getAttemptUsername: {
        parameters: {
            query?: {
                start?: components["parameters"]["start"];
                end?: components["parameters"]["end"];
                filter?: components["parameters"]["filter"];
                metrics?: components["parameters"]["metrics"];
            };
            header?: never;
            path: {
                username: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    "X-RateLimit-Limit": components["headers"]["X-RateLimit-Limit"];
                    "X-RateLimit-Remaining": components["headers"]["X-RateLimit-Remaining"];
                    "X-RateLimit-Reset": components["headers"]["X-RateLimit-Reset"];
                    ETag: components["headers"]["ETag"];
                    "X-Data-Version": components["headers"]["X-Data-Version"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["AttemptUsernameResponse"];
                };
            };
            304: components["responses"]["NotModified"];
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            404: components["responses"]["NotFound"];
            406: components["responses"]["NotAcceptable"];
            429: components["responses"]["TooManyRequests"];
            503: components["responses"]["Unavailable"];
            default: components["responses"]["OtherError"];
        };
    };
    listCommands: {
        parameters: {
            query?: {
                command?: string;
                start?: components["parameters"]["start"];
                end?: components["parameters"]["end"];
                filter?: components["parameters"]["filter"];
                metrics?: components["parameters"]["metrics"];
                top?: components["parameters"]["top"];
                sort?: "commands" | "-commands" | "numberAttacks" | "-numberAttacks" | "numberScans" | "-numberScans" | "numberIps" | "-numberIps" | "numberRecords" | "-numberRecords" | "firstSeen" | "-firstSeen" | "lastSeen" | "-lastSeen" | "numberSensors" | "-numberSensors" | "numberDays" | "-numberDays" | "previousAttacks" | "-previousAttacks" | "previousScans" | "-previousScans" | "change" | "-change" | "attempt_credentials" | "-attempt_credentials" | "attempt_login" | "-attempt_login" | "attempt_password" | "-attempt_password" | "attempt_username" | "-attempt_username" | "malware_hash" | "-malware_hash" | "malware_site" | "-malware_site" | "malware_type" | "-malware_type" | "src_asn" | "-src_asn" | "src_country" | "-src_country" | "src_ip" | "-src_ip" | "src_port" | "-src_port" | "protocol" | "-protocol" | "sensor" | "-sensor" | "dst_asn" | "-dst_asn" | "dst_country" | "-dst_country" | "dst_ip" | "-dst_ip" | "dst_port" | "-dst_port" | "traffic_type" | "-traffic_type" | "client_version" | "-client_version" | "client_hassh" | "-client_hassh" | "key_fingerprint" | "-key_fingerprint" | "command_line" | "-command_line" | "download_url" | "-download_url" | "command_url" | "-command_url" | "forwarding_target" | "-forwarding_target" | "src_network" | "-src_network" | "script_id" | "-script_id" | "attempt_method" | "-attempt_method" | "honeypot" | "-honeypot" | "tag" | "-tag" | "technique" | "-technique" | "session_stage" | "-session_stage" | "planted_key" | "-planted_key" | "malware_filename" | "-malware_filename" | "event_type" | "-event_type" | "command_pattern" | "-command_pattern" | "forwarding_port" | "-forwarding_port" | "malware_kind" | "-malware_kind" | "malware_architecture" | "-malware_architecture";
                "session-id"?: components["parameters"]["session-id"];
                session?: components["parameters"]["session"];
                commands?: components["parameters"]["commands"];
                "dst-ip"?: components["parameters"]["dst-ip"];
                "dst-port"?: components["parameters"]["dst-port"];
                "dst-asn"?: components["parameters"]["dst-asn"];
                "dst-country"?: components["parameters"]["dst-country"];
                duration?: components["parameters"]["duration"];
                protocol?: components["parameters"]["protocol"];
                sensor?: components["parameters"]["sensor"];
                "src-ip"?: components["parameters"]["src-ip"];
                "src-port"?: components["parameters"]["src-port"];
                "src-asn"?: components["parameters"]["src-asn"];
                "src-country"?: components["parameters"]["src-country"];
                timestamp?: components["parameters"]["timestamp"];
                "traffic-type"?: components["parameters"]["traffic-type"];
                "attempt-id"?: components["parameters"]["attempt-id"];
                "attempt-session"?: components["parameters"]["attempt-session"];
                "attempt-login"?: components["parameters"]["attempt-login"];
                "attempt-credentials"?: components["parameters"]["attempt-credentials"];
                "attempt-username"?: components["parameters"]["attempt-username"];
                "attempt-password"?: components["parameters"]["attempt-password"];
                "malware-id"?: components["parameters"]["malware-id"];
                "malware-session"?: components["parameters"]["malware-session"];
                "malware-hash"?: components["parameters"]["malware-hash"];
                "malware-site"?: components["parameters"]["malware-site"];
                "malware-type"?: components["parameters"]["malware-type"];
                "client-version"?: components["parameters"]["client-version"];
                "client-hassh"?: components["parameters"]["client-hassh"];
                "key-fingerprint"?: components["parameters"]["key-fingerprint"];
                "command-line"?: components["parameters"]["command-line"];
                "download-url"?: components["parameters"]["download-url"];
                "command-url"?: components["parameters"]["command-url"];
                "forwarding-target"?: components["parameters"]["forwarding-target"];
                "src-network"?: components["parameters"]["src-network"];
                "script-id"?: components["parameters"]["script-id"];
                "attempt-method"?: components["parameters"]["attempt-method"];
                honeypot?: components["parameters"]["honeypot"];
                tag?: components["parameters"]["tag"];
                technique?: components["parameters"]["technique"];
                "session-stage"?: components["parameters"]["session-stage"];
                "planted-key"?: components["parameters"]["planted-key"];
                "malware-filename"?: components["parameters"]["malware-filename"];
                "event-type"?: components["parameters"]["event-type"];
                "command-pattern"?: components["parameters"]["command-pattern"];
                "forwarding-port"?: components["parameters"]["forwarding-port"];
                "attempt-count"?: components["parameters"]["attempt-count"];
                "command-count"?: components["parameters"]["command-count"];
                "malware-count"?: components["parameters"]["malware-count"];
                compare?: components["parameters"]["compare"];
                new?: components["parameters"]["new"];
                by?: components["parameters"]["by"];
                "min-attacks"?: components["parameters"]["item-min-attacks"];
                "max-attacks"?: components["parameters"]["max-attacks"];
                format?: components["parameters"]["item-format"];
                escape?: components["parameters"]["escape"];
                "malware-kind"?: components["parameters"]["malware-kind"];
                "malware-architecture"?: components["parameters"]["malware-architecture"];
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    "X-RateLimit-Limit": components["headers"]["X-RateLimit-Limit"];
                    "X-RateLimit-Remaining": components["headers"]["X-RateLimit-Remaining"];
                    "X-RateLimit-Reset": components["headers"]["X-RateLimit-Reset"];
                    ETag: components["headers"]["ETag"];
                    "X-Data-Version": components["headers"]["X-Data-Version"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["CommandListResponse"];
                };
            };
            304: components["responses"]["NotModified"];
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            406: components["responses"]["NotAcceptable"];
            429: components["responses"]["TooManyRequests"];
            503: components["responses"]["Unavailable"];
            default: components["responses"]["OtherError"];
        };
    };
    getCommand: {
        parameters: {
            query?: {
                start?: components["parameters"]["start"];
                end?: components["parameters"]["end"];
                filter?: components["parameters"]["filter"];
                metrics?: components["parameters"]["metrics"];
            };
            header?: never;
            path: {
                command: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    "X-RateLimit-Limit": components["headers"]["X-RateLimit-Limit"];
                    "X-RateLimit-Remaining": components["headers"]["X-RateLimit-Remaining"];
                    "X-RateLimit-Reset": components["headers"]["X-RateLimit-Reset"];
                    ETag: components["headers"]["ETag"];
                    "X-Data-Version": components["headers"]["X-Data-Version"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["CommandResponse"];
                };
            };
            304: components["responses"]["NotModified"];
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            404: components["responses"]["NotFound"];
            406: components["responses"]["NotAcceptable"];
            429: components["responses"]["TooManyRequests"];
            503: components["responses"]["Unavailable"];
            default: components["responses"]["OtherError"];
        };
    };
    listMalwareHashes: {
        parameters: {
            query?: {
                hash?: string;
                start?: components["parameters"]["start"];
                end?: components["parameters"]["end"];
                filter?: components["parameters"]["filter"];
                metrics?: components["parameters"]["metrics"];
                top?: components["parameters"]["top"];
                sort?: "malware_hash" | "-malware_hash" | "numberAttacks" | "-numberAttacks" | "numberScans" | "-numberScans" | "numberIps" | "-numberIps" | "numberRecords" | "-numberRecords" | "firstSeen" | "-firstSeen" | "lastSeen" | "-lastSeen" | "numberSensors" | "-numberSensors" | "numberDays" | "-numberDays" | "previousAttacks" | "-previousAttacks" | "previousScans" | "-previousScans" | "change" | "-change" | "attempt_credentials" | "-attempt_credentials" | "attempt_login" | "-attempt_login" | "attempt_password" | "-attempt_password" | "attempt_username" | "-attempt_username" | "commands" | "-commands" | "malware_site" | "-malware_site" | "malware_type" | "-malware_type" | "src_asn" | "-src_asn" | "src_country" | "-src_country" | "src_ip" | "-src_ip" | "src_port" | "-src_port" | "protocol" | "-protocol" | "sensor" | "-sensor" | "dst_asn" | "-dst_asn" | "dst_country" | "-dst_country" | "dst_ip" | "-dst_ip" | "dst_port" | "-dst_port" | "traffic_type" | "-traffic_type" | "client_version" | "-client_version" | "client_hassh" | "-client_hassh" | "key_fingerprint" | "-key_fingerprint" | "command_line" | "-command_line" | "download_url" | "-download_url" | "command_url" | "-command_url" | "forwarding_target" | "-forwarding_target" | "src_network" | "-src_network" | "script_id" | "-script_id" | "attempt_method" | "-attempt_method" | "honeypot" | "-honeypot" | "tag" | "-tag" | "technique" | "-technique" | "session_stage" | "-session_stage" | "planted_key" | "-planted_key" | "malware_filename" | "-malware_filename" | "event_type" | "-event_type" | "command_pattern" | "-command_pattern" | "forwarding_port" | "-forwarding_port" | "malware_kind" | "-malware_kind" | "malware_architecture" | "-malware_architecture";
                "session-id"?: components["parameters"]["session-id"];
                session?: components["parameters"]["session"];
                commands?: components["parameters"]["commands"];
                "dst-ip"?: components["parameters"]["dst-ip"];
                "dst-port"?: components["parameters"]["dst-port"];
                "dst-asn"?: components["parameters"]["dst-asn"];
                "dst-country"?: components["parameters"]["dst-country"];
                duration?: components["parameters"]["duration"];
                protocol?: components["parameters"]["protocol"];
                sensor?: components["parameters"]["sensor"];
                "src-ip"?: components["parameters"]["src-ip"];
                "src-port"?: components["parameters"]["src-port"];
                "src-asn"?: components["parameters"]["src-asn"];
                "src-country"?: components["parameters"]["src-country"];
                timestamp?: components["parameters"]["timestamp"];
                "traffic-type"?: components["parameters"]["traffic-type"];
                "attempt-id"?: components["parameters"]["attempt-id"];
                "attempt-session"?: components["parameters"]["attempt-session"];
                "attempt-login"?: components["parameters"]["attempt-login"];
                "attempt-credentials"?: components["parameters"]["attempt-credentials"];
                "attempt-username"?: components["parameters"]["attempt-username"];
                "attempt-password"?: components["parameters"]["attempt-password"];
                "malware-id"?: components["parameters"]["malware-id"];
                "malware-session"?: components["parameters"]["malware-session"];
                "malware-hash"?: components["parameters"]["malware-hash"];
                "malware-site"?: components["parameters"]["malware-site"];
                "malware-type"?: components["parameters"]["malware-type"];
                "client-version"?: components["parameters"]["client-version"];
                "client-hassh"?: components["parameters"]["client-hassh"];
                "key-fingerprint"?: components["parameters"]["key-fingerprint"];
                "command-line"?: components["parameters"]["command-line"];
                "download-url"?: components["parameters"]["download-url"];
                "command-url"?: components["parameters"]["command-url"];
                "forwarding-target"?: components["parameters"]["forwarding-target"];
                "src-network"?: components["parameters"]["src-network"];
                "script-id"?: components["parameters"]["script-id"];
                "attempt-method"?: components["parameters"]["attempt-method"];
                honeypot?: components["parameters"]["honeypot"];
                tag?: components["parameters"]["tag"];
                technique?: components["parameters"]["technique"];
                "session-stage"?: components["parameters"]["session-stage"];
                "planted-key"?: components["parameters"]["planted-key"];
                "malware-filename"?: components["parameters"]["malware-filename"];
                "event-type"?: components["parameters"]["event-type"];
                "command-pattern"?: components["parameters"]["command-pattern"];
                "forwarding-port"?: components["parameters"]["forwarding-port"];
                "attempt-count"?: components["parameters"]["attempt-count"];
                "command-count"?: components["parameters"]["command-count"];
                "malware-count"?: components["parameters"]["malware-count"];
                compare?: components["parameters"]["compare"];
                new?: components["parameters"]["new"];
                by?: components["parameters"]["by"];
                "min-attacks"?: components["parameters"]["item-min-attacks"];
                "max-attacks"?: components["parameters"]["max-attacks"];
                format?: components["parameters"]["item-format"];
                escape?: components["parameters"]["escape"];
                include?: components["parameters"]["sample-outline"];
                "malware-kind"?: components["parameters"]["malware-kind"];
                "malware-architecture"?: components["parameters"]["malware-architecture"];
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    "X-RateLimit-Limit": components["headers"]["X-RateLimit-Limit"];
                    "X-RateLimit-Remaining": components["headers"]["X-RateLimit-Remaining"];
                    "X-RateLimit-Reset": components["headers"]["X-RateLimit-Reset"];
                    ETag: components["headers"]["ETag"];
                    "X-Data-Version": components["headers"]["X-Data-Version"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["MalwareHashListResponse"];
                };
            };
            304: components["responses"]["NotModified"];
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            406: components["responses"]["NotAcceptable"];
            429: components["responses"]["TooManyRequests"];
            503: components["responses"]["Unavailable"];
            default: components["responses"]["OtherError"];
        };
    };
    getMalwareHash: {
        parameters: {
            query?: {
                start?: components["parameters"]["start"];
                end?: components["parameters"]["end"];
                filter?: components["parameters"]["filter"];
                metrics?: components["parameters"]["metrics"];
            };
            header?: never;
            path: {
                hash: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    "X-RateLimit-Limit": components["headers"]["X-RateLimit-Limit"];
                    "X-RateLimit-Remaining": components["headers"]["X-RateLimit-Remaining"];
                    "X-RateLimit-Reset": components["headers"]["X-RateLimit-Reset"];
                    ETag: components["headers"]["ETag"];
                    "X-Data-Version": components["headers"]["X-Data-Version"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["MalwareHashResponse"];
                };
            };
            304: components["responses"]["NotModified"];
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            404: components["responses"]["NotFound"];
            406: components["responses"]["NotAcceptable"];
            429: components["responses"]["TooManyRequests"];
            503: components["responses"]["Unavailable"];
            default: components["responses"]["OtherError"];
        };
    };
    listMalwareSites: {
        parameters: {
            query?: {
                site?: string;
                start?: components["parameters"]["start"];
                end?: components["parameters"]["end"];
                filter?: components["parameters"]["filter"];
                metrics?: components["parameters"]["metrics"];
                top?: components["parameters"]["top"];
                sort?: "malware_site" | "-malware_site" | "numberAttacks" | "-numberAttacks" | "numberScans" | "-numberScans" | "numberIps" | "-numberIps" | "numberRecords" | "-numberRecords" | "firstSeen" | "-firstSeen" | "lastSeen" | "-lastSeen" | "numberSensors" | "-numberSensors" | "numberDays" | "-numberDays" | "previousAttacks" | "-previousAttacks" | "previousScans" | "-previousScans" | "change" | "-change" | "attempt_credentials" | "-attempt_credentials" | "attempt_login" | "-attempt_login" | "attempt_password" | "-attempt_password" | "attempt_username" | "-attempt_username" | "commands" | "-commands" | "malware_hash" | "-malware_hash" | "malware_type" | "-malware_type" | "src_asn" | "-src_asn" | "src_country" | "-src_country" | "src_ip" | "-src_ip" | "src_port" | "-src_port" | "protocol" | "-protocol" | "sensor" | "-sensor" | "dst_asn" | "-dst_asn" | "dst_country" | "-dst_country" | "dst_ip" | "-dst_ip" | "dst_port" | "-dst_port" | "traffic_type" | "-traffic_type" | "client_version" | "-client_version" | "client_hassh" | "-client_hassh" | "key_fingerprint" | "-key_fingerprint" | "command_line" | "-command_line" | "download_url" | "-download_url" | "command_url" | "-command_url" | "forwarding_target" | "-forwarding_target" | "src_network" | "-src_network" | "script_id" | "-script_id" | "attempt_method" | "-attempt_method" | "honeypot" | "-honeypot" | "tag" | "-tag" | "technique" | "-technique" | "session_stage" | "-session_stage" | "planted_key" | "-planted_key" | "malware_filename" | "-malware_filename" | "event_type" | "-event_type" | "command_pattern" | "-command_pattern" | "forwarding_port" | "-forwarding_port" | "malware_kind" | "-malware_kind" | "malware_architecture" | "-malware_architecture";
                "session-id"?: components["parameters"]["session-id"];
                session?: components["parameters"]["session"];
                commands?: components["parameters"]["commands"];
                "dst-ip"?: components["parameters"]["dst-ip"];
                "dst-port"?: components["parameters"]["dst-port"];
                "dst-asn"?: components["parameters"]["dst-asn"];
                "dst-country"?: components["parameters"]["dst-country"];
                duration?: components["parameters"]["duration"];
                protocol?: components["parameters"]["protocol"];
                sensor?: components["parameters"]["sensor"];
                "src-ip"?: components["parameters"]["src-ip"];
                "src-port"?: components["parameters"]["src-port"];
                "src-asn"?: components["parameters"]["src-asn"];
                "src-country"?: components["parameters"]["src-country"];
                timestamp?: components["parameters"]["timestamp"];
                "traffic-type"?: components["parameters"]["traffic-type"];
                "attempt-id"?: components["parameters"]["attempt-id"];
                "attempt-session"?: components["parameters"]["attempt-session"];
                "attempt-login"?: components["parameters"]["attempt-login"];
                "attempt-credentials"?: components["parameters"]["attempt-credentials"];
                "attempt-username"?: components["parameters"]["attempt-username"];
                "attempt-password"?: components["parameters"]["attempt-password"];
                "malware-id"?: components["parameters"]["malware-id"];
                "malware-session"?: components["parameters"]["malware-session"];
                "malware-hash"?: components["parameters"]["malware-hash"];
                "malware-site"?: components["parameters"]["malware-site"];
                "malware-type"?: components["parameters"]["malware-type"];
                "client-version"?: components["parameters"]["client-version"];
                "client-hassh"?: components["parameters"]["client-hassh"];
                "key-fingerprint"?: components["parameters"]["key-fingerprint"];
                "command-line"?: components["parameters"]["command-line"];
                "download-url"?: components["parameters"]["download-url"];
                "command-url"?: components["parameters"]["command-url"];
                "forwarding-target"?: components["parameters"]["forwarding-target"];
                "src-network"?: components["parameters"]["src-network"];
                "script-id"?: components["parameters"]["script-id"];
                "attempt-method"?: components["parameters"]["attempt-method"];
                honeypot?: components["parameters"]["honeypot"];
                tag?: components["parameters"]["tag"];
                technique?: components["parameters"]["technique"];
                "session-stage"?: components["parameters"]["session-stage"];
                "planted-key"?: components["parameters"]["planted-key"];
                "malware-filename"?: components["parameters"]["malware-filename"];
                "event-type"?: components["parameters"]["event-type"];
                "command-pattern"?: components["parameters"]["command-pattern"];
                "forwarding-port"?: components["parameters"]["forwarding-port"];
                "attempt-count"?: components["parameters"]["attempt-count"];
                "command-count"?: components["parameters"]["command-count"];
                "malware-count"?: components["parameters"]["malware-count"];
                compare?: components["parameters"]["compare"];
                new?: components["parameters"]["new"];
                by?: components["parameters"]["by"];
                "min-attacks"?: components["parameters"]["item-min-attacks"];
                "max-attacks"?: components["parameters"]["max-attacks"];
                format?: components["parameters"]["item-format"];
                escape?: components["parameters"]["escape"];
                "malware-kind"?: components["parameters"]["malware-kind"];
                "malware-architecture"?: components["parameters"]["malware-architecture"];
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    "X-RateLimit-Limit": components["headers"]["X-RateLimit-Limit"];
                    "X-RateLimit-Remaining": components["headers"]["X-RateLimit-Remaining"];
                    "X-RateLimit-Reset": components["headers"]["X-RateLimit-Reset"];
                    ETag: components["headers"]["ETag"];
                    "X-Data-Version": components["headers"]["X-Data-Version"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["MalwareSiteListResponse"];
                };
            };
            304: components["responses"]["NotModified"];
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            406: components["responses"]["NotAcceptable"];
            429: components["responses"]["TooManyRequests"];
            503: components["responses"]["Unavailable"];
            default: components["responses"]["OtherError"];
        };
    };
    getMalwareSite: {
        parameters: {
            query?: {
                start?: components["parameters"]["start"];
                end?: components["parameters"]["end"];
                filter?: components["parameters"]["filter"];
                metrics?: components["parameters"]["metrics"];
            };
            header?: never;
            path: {
                site: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    "X-RateLimit-Limit": components["headers"]["X-RateLimit-Limit"];
                    "X-RateLimit-Remaining": components["headers"]["X-RateLimit-Remaining"];
                    "X-RateLimit-Reset": components["headers"]["X-RateLimit-Reset"];
                    ETag: components["headers"]["ETag"];
                    "X-Data-Version": components["headers"]["X-Data-Version"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["MalwareSiteResponse"];
                };
            };
            304: components["responses"]["NotModified"];
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            404: components["responses"]["NotFound"];
            406: components["responses"]["NotAcceptable"];
            429: components["responses"]["TooManyRequests"];
            503: components["responses"]["Unavailable"];
            default: components["responses"]["OtherError"];
        };
    };
    listMalwareTypes: {
        parameters: {
            query?: {
                type?: string;
                start?: components["parameters"]["start"];
                end?: components["parameters"]["end"];
                filter?: components["parameters"]["filter"];
                metrics?: components["parameters"]["metrics"];
                top?: components["parameters"]["top"];
                sort?: "malware_type" | "-malware_type" | "numberAttacks" | "-numberAttacks" | "numberScans" | "-numberScans" | "numberIps" | "-numberIps" | "numberRecords" | "-numberRecords" | "firstSeen" | "-firstSeen" | "lastSeen" | "-lastSeen" | "numberSensors" | "-numberSensors" | "numberDays" | "-numberDays" | "previousAttacks" | "-previousAttacks" | "previousScans" | "-previousScans" | "change" | "-change" | "attempt_credentials" | "-attempt_credentials" | "attempt_login" | "-attempt_login" | "attempt_password" | "-attempt_password" | "attempt_username" | "-attempt_username" | "commands" | "-commands" | "malware_hash" | "-malware_hash" | "malware_site" | "-malware_site" | "src_asn" | "-src_asn" | "src_country" | "-src_country" | "src_ip" | "-src_ip" | "src_port" | "-src_port" | "protocol" | "-protocol" | "sensor" | "-sensor" | "dst_asn" | "-dst_asn" | "dst_country" | "-dst_country" | "dst_ip" | "-dst_ip" | "dst_port" | "-dst_port" | "traffic_type" | "-traffic_type" | "client_version" | "-client_version" | "client_hassh" | "-client_hassh" | "key_fingerprint" | "-key_fingerprint" | "command_line" | "-command_line" | "download_url" | "-download_url" | "command_url" | "-command_url" | "forwarding_target" | "-forwarding_target" | "src_network" | "-src_network" | "script_id" | "-script_id" | "attempt_method" | "-attempt_method" | "honeypot" | "-honeypot" | "tag" | "-tag" | "technique" | "-technique" | "session_stage" | "-session_stage" | "planted_key" | "-planted_key" | "malware_filename" | "-malware_filename" | "event_type" | "-event_type" | "command_pattern" | "-command_pattern" | "forwarding_port" | "-forwarding_port" | "malware_kind" | "-malware_kind" | "malware_architecture" | "-malware_architecture";
                "session-id"?: components["parameters"]["session-id"];
                session?: components["parameters"]["session"];
                commands?: components["parameters"]["commands"];
                "dst-ip"?: components["parameters"]["dst-ip"];
                "dst-port"?: components["parameters"]["dst-port"];
                "dst-asn"?: components["parameters"]["dst-asn"];
                "dst-country"?: components["parameters"]["dst-country"];
                duration?: components["parameters"]["duration"];
                protocol?: components["parameters"]["protocol"];
                sensor?: components["parameters"]["sensor"];
                "src-ip"?: components["parameters"]["src-ip"];
                "src-port"?: components["parameters"]["src-port"];
                "src-asn"?: components["parameters"]["src-asn"];
                "src-country"?: components["parameters"]["src-country"];
                timestamp?: components["parameters"]["timestamp"];
                "traffic-type"?: components["parameters"]["traffic-type"];
                "attempt-id"?: components["parameters"]["attempt-id"];
                "attempt-session"?: components["parameters"]["attempt-session"];
                "attempt-login"?: components["parameters"]["attempt-login"];
                "attempt-credentials"?: components["parameters"]["attempt-credentials"];
                "attempt-username"?: components["parameters"]["attempt-username"];
                "attempt-password"?: components["parameters"]["attempt-password"];
                "malware-id"?: components["parameters"]["malware-id"];
                "malware-session"?: components["parameters"]["malware-session"];
                "malware-hash"?: components["parameters"]["malware-hash"];
                "malware-site"?: components["parameters"]["malware-site"];
                "malware-type"?: components["parameters"]["malware-type"];
                "client-version"?: components["parameters"]["client-version"];
                "client-hassh"?: components["parameters"]["client-hassh"];
                "key-fingerprint"?: components["parameters"]["key-fingerprint"];
                "command-line"?: components["parameters"]["command-line"];
                "download-url"?: components["parameters"]["download-url"];
                "command-url"?: components["parameters"]["command-url"];
                "forwarding-target"?: components["parameters"]["forwarding-target"];
                "src-network"?: components["parameters"]["src-network"];
                "script-id"?: components["parameters"]["script-id"];
                "attempt-method"?: components["parameters"]["attempt-method"];
                honeypot?: components["parameters"]["honeypot"];
                tag?: components["parameters"]["tag"];
                technique?: components["parameters"]["technique"];
                "session-stage"?: components["parameters"]["session-stage"];
                "planted-key"?: components["parameters"]["planted-key"];
                "malware-filename"?: components["parameters"]["malware-filename"];
                "event-type"?: components["parameters"]["event-type"];
                "command-pattern"?: components["parameters"]["command-pattern"];
                "forwarding-port"?: components["parameters"]["forwarding-port"];
                "attempt-count"?: components["parameters"]["attempt-count"];
                "command-count"?: components["parameters"]["command-count"];
                "malware-count"?: components["parameters"]["malware-count"];
                compare?: components["parameters"]["compare"];
                new?: components["parameters"]["new"];
                by?: components["parameters"]["by"];
                "min-attacks"?: components["parameters"]["item-min-attacks"];
                "max-attacks"?: components["parameters"]["max-attacks"];
                format?: components["parameters"]["item-format"];
                escape?: components["parameters"]["escape"];
                "malware-kind"?: components["parameters"]["malware-kind"];
                "malware-architecture"?: components["parameters"]["malware-architecture"];
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    "X-RateLimit-Limit": components["headers"]["X-RateLimit-Limit"];
                    "X-RateLimit-Remaining": components["headers"]["X-RateLimit-Remaining"];
                    "X-RateLimit-Reset": components["headers"]["X-RateLimit-Reset"];
                    ETag: components["headers"]["ETag"];
                    "X-Data-Version": components["headers"]["X-Data-Version"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["MalwareTypeListResponse"];
                };
            };
            304: components["responses"]["NotModified"];
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            406: components["responses"]["NotAcceptable"];
            429: components["responses"]["TooManyRequests"];
            503: components["responses"]["Unavailable"];
            default: components["responses"]["OtherError"];
        };
    };
    getMalwareType: {
        parameters: {
            query?: {
                start?: components["parameters"]["start"];
                end?: components["parameters"]["end"];
                filter?: components["parameters"]["filter"];
                metrics?: components["parameters"]["metrics"];
            };
            header?: never;
            path: {
                type: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    "X-RateLimit-Limit": components["headers"]["X-RateLimit-Limit"];
                    "X-RateLimit-Remaining": components["headers"]["X-RateLimit-Remaining"];
                    "X-RateLimit-Reset": components["headers"]["X-RateLimit-Reset"];
                    ETag: components["headers"]["ETag"];
                    "X-Data-Version": components["headers"]["X-Data-Version"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["MalwareTypeResponse"];
                };
            };
            304: components["responses"]["NotModified"];
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            404: components["responses"]["NotFound"];
            406: components["responses"]["NotAcceptable"];
            429: components["responses"]["TooManyRequests"];
            503: components["responses"]["Unavailable"];
            default: components["responses"]["OtherError"];
        };
    };
    listOriginAsns: {
        parameters: {
            query?: {
                asn?: number;
                start?: components["parameters"]["start"];
                end?: components["parameters"]["end"];
                filter?: components["parameters"]["filter"];
                metrics?: components["parameters"]["metrics"];
                top?: components["parameters"]["top"];
                sort?: "src_asn" | "-src_asn" | "numberAttacks" | "-numberAttacks" | "numberScans" | "-numberScans" | "numberIps" | "-numberIps" | "numberRecords" | "-numberRecords" | "firstSeen" | "-firstSeen" | "lastSeen" | "-lastSeen" | "numberSensors" | "-numberSensors" | "numberDays" | "-numberDays" | "previousAttacks" | "-previousAttacks" | "previousScans" | "-previousScans" | "change" | "-change" | "attempt_credentials" | "-attempt_credentials" | "attempt_login" | "-attempt_login" | "attempt_password" | "-attempt_password" | "attempt_username" | "-attempt_username" | "commands" | "-commands" | "malware_hash" | "-malware_hash" | "malware_site" | "-malware_site" | "malware_type" | "-malware_type" | "src_country" | "-src_country" | "src_ip" | "-src_ip" | "src_port" | "-src_port" | "protocol" | "-protocol" | "sensor" | "-sensor" | "dst_asn" | "-dst_asn" | "dst_country" | "-dst_country" | "dst_ip" | "-dst_ip" | "dst_port" | "-dst_port" | "traffic_type" | "-traffic_type" | "client_version" | "-client_version" | "client_hassh" | "-client_hassh" | "key_fingerprint" | "-key_fingerprint" | "command_line" | "-command_line" | "download_url" | "-download_url" | "command_url" | "-command_url" | "forwarding_target" | "-forwarding_target" | "src_network" | "-src_network" | "script_id" | "-script_id" | "attempt_method" | "-attempt_method" | "honeypot" | "-honeypot" | "tag" | "-tag" | "technique" | "-technique" | "session_stage" | "-session_stage" | "planted_key" | "-planted_key" | "malware_filename" | "-malware_filename" | "event_type" | "-event_type" | "command_pattern" | "-command_pattern" | "forwarding_port" | "-forwarding_port" | "malware_kind" | "-malware_kind" | "malware_architecture" | "-malware_architecture";
                "session-id"?: components["parameters"]["session-id"];
                session?: components["parameters"]["session"];
                commands?: components["parameters"]["commands"];
                "dst-ip"?: components["parameters"]["dst-ip"];
                "dst-port"?: components["parameters"]["dst-port"];
                "dst-asn"?: components["parameters"]["dst-asn"];
                "dst-country"?: components["parameters"]["dst-country"];
                duration?: components["parameters"]["duration"];
                protocol?: components["parameters"]["protocol"];
                sensor?: components["parameters"]["sensor"];
                "src-ip"?: components["parameters"]["src-ip"];
                "src-port"?: components["parameters"]["src-port"];
                "src-asn"?: components["parameters"]["src-asn"];
                "src-country"?: components["parameters"]["src-country"];
                timestamp?: components["parameters"]["timestamp"];
                "traffic-type"?: components["parameters"]["traffic-type"];
                "attempt-id"?: components["parameters"]["attempt-id"];
                "attempt-session"?: components["parameters"]["attempt-session"];
                "attempt-login"?: components["parameters"]["attempt-login"];
                "attempt-credentials"?: components["parameters"]["attempt-credentials"];
                "attempt-username"?: components["parameters"]["attempt-username"];
                "attempt-password"?: components["parameters"]["attempt-password"];
                "malware-id"?: components["parameters"]["malware-id"];
                "malware-session"?: components["parameters"]["malware-session"];
                "malware-hash"?: components["parameters"]["malware-hash"];
                "malware-site"?: components["parameters"]["malware-site"];
                "malware-type"?: components["parameters"]["malware-type"];
                "client-version"?: components["parameters"]["client-version"];
                "client-hassh"?: components["parameters"]["client-hassh"];
                "key-fingerprint"?: components["parameters"]["key-fingerprint"];
                "command-line"?: components["parameters"]["command-line"];
                "download-url"?: components["parameters"]["download-url"];
                "command-url"?: components["parameters"]["command-url"];
                "forwarding-target"?: components["parameters"]["forwarding-target"];
                "src-network"?: components["parameters"]["src-network"];
                "script-id"?: components["parameters"]["script-id"];
                "attempt-method"?: components["parameters"]["attempt-method"];
                honeypot?: components["parameters"]["honeypot"];
                tag?: components["parameters"]["tag"];
                technique?: components["parameters"]["technique"];
                "session-stage"?: components["parameters"]["session-stage"];
                "planted-key"?: components["parameters"]["planted-key"];
                "malware-filename"?: components["parameters"]["malware-filename"];
                "event-type"?: components["parameters"]["event-type"];
                "command-pattern"?: components["parameters"]["command-pattern"];
                "forwarding-port"?: components["parameters"]["forwarding-port"];
                "attempt-count"?: components["parameters"]["attempt-count"];
                "command-count"?: components["parameters"]["command-count"];
                "malware-count"?: components["parameters"]["malware-count"];
                compare?: components["parameters"]["compare"];
                new?: components["parameters"]["new"];
                by?: components["parameters"]["by"];
                "min-attacks"?: components["parameters"]["item-min-attacks"];
                "max-attacks"?: components["parameters"]["max-attacks"];
                format?: components["parameters"]["item-format"];
                escape?: components["parameters"]["escape"];
                include?: components["parameters"]["network-name"];
                "malware-kind"?: components["parameters"]["malware-kind"];
                "malware-architecture"?: components["parameters"]["malware-architecture"];
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    "X-RateLimit-Limit": components["headers"]["X-RateLimit-Limit"];
                    "X-RateLimit-Remaining": components["headers"]["X-RateLimit-Remaining"];
                    "X-RateLimit-Reset": components["headers"]["X-RateLimit-Reset"];
                    ETag: components["headers"]["ETag"];
                    "X-Data-Version": components["headers"]["X-Data-Version"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["OriginAsnListResponse"];
                };
            };
            304: components["responses"]["NotModified"];
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            406: components["responses"]["NotAcceptable"];
            429: components["responses"]["TooManyRequests"];
            503: components["responses"]["Unavailable"];
            default: components["responses"]["OtherError"];
        };
    };
    getOriginAsn: {
        parameters: {
            query?: {
                start?: components["parameters"]["start"];
                end?: components["parameters"]["end"];
                filter?: components["parameters"]["filter"];
                metrics?: components["parameters"]["metrics"];
            };
            header?: never;
            path: {
                asn: number;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    "X-RateLimit-Limit": components["headers"]["X-RateLimit-Limit"];
                    "X-RateLimit-Remaining": components["headers"]["X-RateLimit-Remaining"];
                    "X-RateLimit-Reset": components["headers"]["X-RateLimit-Reset"];
                    ETag: components["headers"]["ETag"];
                    "X-Data-Version": components["headers"]["X-Data-Version"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["OriginAsnResponse"];
                };
            };
            304: components["responses"]["NotModified"];
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            404: components["responses"]["NotFound"];
            406: components["responses"]["NotAcceptable"];
            429: components["responses"]["TooManyRequests"];
            503: components["responses"]["Unavailable"];
            default: components["responses"]["OtherError"];
        };
    };
    listOriginCountries: {
        parameters: {
            query?: {
                country?: string;
                start?: components["parameters"]["start"];
                end?: components["parameters"]["end"];
                filter?: components["parameters"]["filter"];
                metrics?: components["parameters"]["metrics"];
                top?: components["parameters"]["top"];
                sort?: "src_country" | "-src_country" | "numberAttacks" | "-numberAttacks" | "numberScans" | "-numberScans" | "numberIps" | "-numberIps" | "numberRecords" | "-numberRecords" | "firstSeen" | "-firstSeen" | "lastSeen" | "-lastSeen" | "numberSensors" | "-numberSensors" | "numberDays" | "-numberDays" | "previousAttacks" | "-previousAttacks" | "previousScans" | "-previousScans" | "change" | "-change" | "attempt_credentials" | "-attempt_credentials" | "attempt_login" | "-attempt_login" | "attempt_password" | "-attempt_password" | "attempt_username" | "-attempt_username" | "commands" | "-commands" | "malware_hash" | "-malware_hash" | "malware_site" | "-malware_site" | "malware_type" | "-malware_type" | "src_asn" | "-src_asn" | "src_ip" | "-src_ip" | "src_port" | "-src_port" | "protocol" | "-protocol" | "sensor" | "-sensor" | "dst_asn" | "-dst_asn" | "dst_country" | "-dst_country" | "dst_ip" | "-dst_ip" | "dst_port" | "-dst_port" | "traffic_type" | "-traffic_type" | "client_version" | "-client_version" | "client_hassh" | "-client_hassh" | "key_fingerprint" | "-key_fingerprint" | "command_line" | "-command_line" | "download_url" | "-download_url" | "command_url" | "-command_url" | "forwarding_target" | "-forwarding_target" | "src_network" | "-src_network" | "script_id" | "-script_id" | "attempt_method" | "-attempt_method" | "honeypot" | "-honeypot" | "tag" | "-tag" | "technique" | "-technique" | "session_stage" | "-session_stage" | "planted_key" | "-planted_key" | "malware_filename" | "-malware_filename" | "event_type" | "-event_type" | "command_pattern" | "-command_pattern" | "forwarding_port" | "-forwarding_port" | "malware_kind" | "-malware_kind" | "malware_architecture" | "-malware_architecture";
                "session-id"?: components["parameters"]["session-id"];
                session?: components["parameters"]["session"];
                commands?: components["parameters"]["commands"];
                "dst-ip"?: components["parameters"]["dst-ip"];
                "dst-port"?: components["parameters"]["dst-port"];
                "dst-asn"?: components["parameters"]["dst-asn"];
                "dst-country"?: components["parameters"]["dst-country"];
                duration?: components["parameters"]["duration"];
                protocol?: components["parameters"]["protocol"];
                sensor?: components["parameters"]["sensor"];
                "src-ip"?: components["parameters"]["src-ip"];
                "src-port"?: components["parameters"]["src-port"];
                "src-asn"?: components["parameters"]["src-asn"];
                "src-country"?: components["parameters"]["src-country"];
                timestamp?: components["parameters"]["timestamp"];
                "traffic-type"?: components["parameters"]["traffic-type"];
                "attempt-id"?: components["parameters"]["attempt-id"];
                "attempt-session"?: components["parameters"]["attempt-session"];
                "attempt-login"?: components["parameters"]["attempt-login"];
                "attempt-credentials"?: components["parameters"]["attempt-credentials"];
                "attempt-username"?: components["parameters"]["attempt-username"];
                "attempt-password"?: components["parameters"]["attempt-password"];
                "malware-id"?: components["parameters"]["malware-id"];
                "malware-session"?: components["parameters"]["malware-session"];
                "malware-hash"?: components["parameters"]["malware-hash"];
                "malware-site"?: components["parameters"]["malware-site"];
                "malware-type"?: components["parameters"]["malware-type"];
                "client-version"?: components["parameters"]["client-version"];
                "client-hassh"?: components["parameters"]["client-hassh"];
                "key-fingerprint"?: components["parameters"]["key-fingerprint"];
                "command-line"?: components["parameters"]["command-line"];
                "download-url"?: components["parameters"]["download-url"];
                "command-url"?: components["parameters"]["command-url"];
                "forwarding-target"?: components["parameters"]["forwarding-target"];
                "src-network"?: components["parameters"]["src-network"];
                "script-id"?: components["parameters"]["script-id"];
                "attempt-method"?: components["parameters"]["attempt-method"];
                honeypot?: components["parameters"]["honeypot"];
                tag?: components["parameters"]["tag"];
                technique?: components["parameters"]["technique"];
                "session-stage"?: components["parameters"]["session-stage"];
                "planted-key"?: components["parameters"]["planted-key"];
                "malware-filename"?: components["parameters"]["malware-filename"];
                "event-type"?: components["parameters"]["event-type"];
                "command-pattern"?: components["parameters"]["command-pattern"];
                "forwarding-port"?: components["parameters"]["forwarding-port"];
                "attempt-count"?: components["parameters"]["attempt-count"];
                "command-count"?: components["parameters"]["command-count"];
                "malware-count"?: components["parameters"]["malware-count"];
                compare?: components["parameters"]["compare"];
                new?: components["parameters"]["new"];
                by?: components["parameters"]["by"];
                "min-attacks"?: components["parameters"]["item-min-attacks"];
                "max-attacks"?: components["parameters"]["max-attacks"];
                format?: components["parameters"]["item-format"];
                escape?: components["parameters"]["escape"];
                "malware-kind"?: components["parameters"]["malware-kind"];
                "malware-architecture"?: components["parameters"]["malware-architecture"];
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    "X-RateLimit-Limit": components["headers"]["X-RateLimit-Limit"];
                    "X-RateLimit-Remaining": components["headers"]["X-RateLimit-Remaining"];
                    "X-RateLimit-Reset": components["headers"]["X-RateLimit-Reset"];
                    ETag: components["headers"]["ETag"];
                    "X-Data-Version": components["headers"]["X-Data-Version"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["OriginCountryListResponse"];
                };
            };
            304: components["responses"]["NotModified"];
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            406: components["responses"]["NotAcceptable"];
            429: components["responses"]["TooManyRequests"];
            503: components["responses"]["Unavailable"];
            default: components["responses"]["OtherError"];
        };
    };
    getOriginCountry: {
        parameters: {
            query?: {
                start?: components["parameters"]["start"];
                end?: components["parameters"]["end"];
                filter?: components["parameters"]["filter"];
                metrics?: components["parameters"]["metrics"];
            };
            header?: never;
            path: {
                country: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    "X-RateLimit-Limit": components["headers"]["X-RateLimit-Limit"];
                    "X-RateLimit-Remaining": components["headers"]["X-RateLimit-Remaining"];
                    "X-RateLimit-Reset": components["headers"]["X-RateLimit-Reset"];
                    ETag: components["headers"]["ETag"];
                    "X-Data-Version": components["headers"]["X-Data-Version"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["OriginCountryResponse"];
                };
            };
            304: components["responses"]["NotModified"];
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            404: components["responses"]["NotFound"];
            406: components["responses"]["NotAcceptable"];
            429: components["responses"]["TooManyRequests"];
            503: components["responses"]["Unavailable"];
            default: components["responses"]["OtherError"];
        };
    };
    listOriginIps: {
        parameters: {
            query?: {
                ip?: string;
                start?: components["parameters"]["start"];
                end?: components["parameters"]["end"];
                filter?: components["parameters"]["filter"];
                metrics?: components["parameters"]["metrics"];
                top?: components["parameters"]["top"];
                sort?: "src_ip" | "-src_ip" | "numberAttacks" | "-numberAttacks" | "numberScans" | "-numberScans" | "numberIps" | "-numberIps" | "numberRecords" | "-numberRecords" | "firstSeen" | "-firstSeen" | "lastSeen" | "-lastSeen" | "numberSensors" | "-numberSensors" | "numberDays" | "-numberDays" | "previousAttacks" | "-previousAttacks" | "previousScans" | "-previousScans" | "change" | "-change" | "attempt_credentials" | "-attempt_credentials" | "attempt_login" | "-attempt_login" | "attempt_password" | "-attempt_password" | "attempt_username" | "-attempt_username" | "commands" | "-commands" | "malware_hash" | "-malware_hash" | "malware_site" | "-malware_site" | "malware_type" | "-malware_type" | "src_asn" | "-src_asn" | "src_country" | "-src_country" | "src_port" | "-src_port" | "protocol" | "-protocol" | "sensor" | "-sensor" | "dst_asn" | "-dst_asn" | "dst_country" | "-dst_country" | "dst_ip" | "-dst_ip" | "dst_port" | "-dst_port" | "traffic_type" | "-traffic_type" | "client_version" | "-client_version" | "client_hassh" | "-client_hassh" | "key_fingerprint" | "-key_fingerprint" | "command_line" | "-command_line" | "download_url" | "-download_url" | "command_url" | "-command_url" | "forwarding_target" | "-forwarding_target" | "src_network" | "-src_network" | "script_id" | "-script_id" | "attempt_method" | "-attempt_method" | "honeypot" | "-honeypot" | "tag" | "-tag" | "technique" | "-technique" | "session_stage" | "-session_stage" | "planted_key" | "-planted_key" | "malware_filename" | "-malware_filename" | "event_type" | "-event_type" | "command_pattern" | "-command_pattern" | "forwarding_port" | "-forwarding_port" | "malware_kind" | "-malware_kind" | "malware_architecture" | "-malware_architecture";
                "session-id"?: components["parameters"]["session-id"];
                session?: components["parameters"]["session"];
                commands?: components["parameters"]["commands"];
                "dst-ip"?: components["parameters"]["dst-ip"];
                "dst-port"?: components["parameters"]["dst-port"];
                "dst-asn"?: components["parameters"]["dst-asn"];
                "dst-country"?: components["parameters"]["dst-country"];
                duration?: components["parameters"]["duration"];
                protocol?: components["parameters"]["protocol"];
                sensor?: components["parameters"]["sensor"];
                "src-ip"?: components["parameters"]["src-ip"];
                "src-port"?: components["parameters"]["src-port"];
                "src-asn"?: components["parameters"]["src-asn"];
                "src-country"?: components["parameters"]["src-country"];
                timestamp?: components["parameters"]["timestamp"];
                "traffic-type"?: components["parameters"]["traffic-type"];
                "attempt-id"?: components["parameters"]["attempt-id"];
                "attempt-session"?: components["parameters"]["attempt-session"];
                "attempt-login"?: components["parameters"]["attempt-login"];
                "attempt-credentials"?: components["parameters"]["attempt-credentials"];
                "attempt-username"?: components["parameters"]["attempt-username"];
                "attempt-password"?: components["parameters"]["attempt-password"];
                "malware-id"?: components["parameters"]["malware-id"];
                "malware-session"?: components["parameters"]["malware-session"];
                "malware-hash"?: components["parameters"]["malware-hash"];
                "malware-site"?: components["parameters"]["malware-site"];
                "malware-type"?: components["parameters"]["malware-type"];
                "client-version"?: components["parameters"]["client-version"];
                "client-hassh"?: components["parameters"]["client-hassh"];
                "key-fingerprint"?: components["parameters"]["key-fingerprint"];
                "command-line"?: components["parameters"]["command-line"];
                "download-url"?: components["parameters"]["download-url"];
                "command-url"?: components["parameters"]["command-url"];
                "forwarding-target"?: components["parameters"]["forwarding-target"];
                "src-network"?: components["parameters"]["src-network"];
                "script-id"?: components["parameters"]["script-id"];
                "attempt-method"?: components["parameters"]["attempt-method"];
                honeypot?: components["parameters"]["honeypot"];
                tag?: components["parameters"]["tag"];
                technique?: components["parameters"]["technique"];
                "session-stage"?: components["parameters"]["session-stage"];
                "planted-key"?: components["parameters"]["planted-key"];
                "malware-filename"?: components["parameters"]["malware-filename"];
                "event-type"?: components["parameters"]["event-type"];
                "command-pattern"?: components["parameters"]["command-pattern"];
                "forwarding-port"?: components["parameters"]["forwarding-port"];
                "attempt-count"?: components["parameters"]["attempt-count"];
                "command-count"?: components["parameters"]["command-count"];
                "malware-count"?: components["parameters"]["malware-count"];
                compare?: components["parameters"]["compare"];
                new?: components["parameters"]["new"];
                by?: components["parameters"]["by"];
                "min-attacks"?: components["parameters"]["item-min-attacks"];
                "max-attacks"?: components["parameters"]["max-attacks"];
                format?: components["parameters"]["item-format"];
                escape?: components["parameters"]["escape"];
                "malware-kind"?: components["parameters"]["malware-kind"];
                "malware-architecture"?: components["parameters"]["malware-architecture"];
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    "X-RateLimit-Limit": components["headers"]["X-RateLimit-Limit"];
                    "X-RateLimit-Remaining": components["headers"]["X-RateLimit-Remaining"];
                    "X-RateLimit-Reset": components["headers"]["X-RateLimit-Reset"];
                    ETag: components["headers"]["ETag"];
                    "X-Data-Version": components["headers"]["X-Data-Version"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["OriginIpListResponse"];
                };
            };
            304: components["responses"]["NotModified"];
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            406: components["responses"]["NotAcceptable"];
            429: components["responses"]["TooManyRequests"];
            503: components["responses"]["Unavailable"];
            default: components["responses"]["OtherError"];
        };
    };
    getOriginIp: {
        parameters: {
            query?: {
                start?: components["parameters"]["start"];
                end?: components["parameters"]["end"];
                filter?: components["parameters"]["filter"];
                metrics?: components["parameters"]["metrics"];
            };
            header?: never;
            path: {
                ip: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    "X-RateLimit-Limit": components["headers"]["X-RateLimit-Limit"];
                    "X-RateLimit-Remaining": components["headers"]["X-RateLimit-Remaining"];
                    "X-RateLimit-Reset": components["headers"]["X-RateLimit-Reset"];
                    ETag: components["headers"]["ETag"];
                    "X-Data-Version": components["headers"]["X-Data-Version"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["OriginIpResponse"];
                };
            };
            304: components["responses"]["NotModified"];
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            404: components["responses"]["NotFound"];
            406: components["responses"]["NotAcceptable"];
            429: components["responses"]["TooManyRequests"];
            503: components["responses"]["Unavailable"];
            default: components["responses"]["OtherError"];
        };
    };
    listOriginPorts: {
        parameters: {
            query?: {
                port?: number;
                start?: components["parameters"]["start"];
                end?: components["parameters"]["end"];
                filter?: components["parameters"]["filter"];
                metrics?: components["parameters"]["metrics"];
                top?: components["parameters"]["top"];
                sort?: "src_port" | "-src_port" | "numberAttacks" | "-numberAttacks" | "numberScans" | "-numberScans" | "numberIps" | "-numberIps" | "numberRecords" | "-numberRecords" | "firstSeen" | "-firstSeen" | "lastSeen" | "-lastSeen" | "numberSensors" | "-numberSensors" | "numberDays" | "-numberDays" | "previousAttacks" | "-previousAttacks" | "previousScans" | "-previousScans" | "change" | "-change" | "attempt_credentials" | "-attempt_credentials" | "attempt_login" | "-attempt_login" | "attempt_password" | "-attempt_password" | "attempt_username" | "-attempt_username" | "commands" | "-commands" | "malware_hash" | "-malware_hash" | "malware_site" | "-malware_site" | "malware_type" | "-malware_type" | "src_asn" | "-src_asn" | "src_country" | "-src_country" | "src_ip" | "-src_ip" | "protocol" | "-protocol" | "sensor" | "-sensor" | "dst_asn" | "-dst_asn" | "dst_country" | "-dst_country" | "dst_ip" | "-dst_ip" | "dst_port" | "-dst_port" | "traffic_type" | "-traffic_type" | "client_version" | "-client_version" | "client_hassh" | "-client_hassh" | "key_fingerprint" | "-key_fingerprint" | "command_line" | "-command_line" | "download_url" | "-download_url" | "command_url" | "-command_url" | "forwarding_target" | "-forwarding_target" | "src_network" | "-src_network" | "script_id" | "-script_id" | "attempt_method" | "-attempt_method" | "honeypot" | "-honeypot" | "tag" | "-tag" | "technique" | "-technique" | "session_stage" | "-session_stage" | "planted_key" | "-planted_key" | "malware_filename" | "-malware_filename" | "event_type" | "-event_type" | "command_pattern" | "-command_pattern" | "forwarding_port" | "-forwarding_port" | "malware_kind" | "-malware_kind" | "malware_architecture" | "-malware_architecture";
                "session-id"?: components["parameters"]["session-id"];
                session?: components["parameters"]["session"];
                commands?: components["parameters"]["commands"];
                "dst-ip"?: components["parameters"]["dst-ip"];
                "dst-port"?: components["parameters"]["dst-port"];
                "dst-asn"?: components["parameters"]["dst-asn"];
                "dst-country"?: components["parameters"]["dst-country"];
                duration?: components["parameters"]["duration"];
                protocol?: components["parameters"]["protocol"];
                sensor?: components["parameters"]["sensor"];
                "src-ip"?: components["parameters"]["src-ip"];
                "src-port"?: components["parameters"]["src-port"];
                "src-asn"?: components["parameters"]["src-asn"];
                "src-country"?: components["parameters"]["src-country"];
                timestamp?: components["parameters"]["timestamp"];
                "traffic-type"?: components["parameters"]["traffic-type"];
                "attempt-id"?: components["parameters"]["attempt-id"];
                "attempt-session"?: components["parameters"]["attempt-session"];
                "attempt-login"?: components["parameters"]["attempt-login"];
                "attempt-credentials"?: components["parameters"]["attempt-credentials"];
                "attempt-username"?: components["parameters"]["attempt-username"];
                "attempt-password"?: components["parameters"]["attempt-password"];
                "malware-id"?: components["parameters"]["malware-id"];
                "malware-session"?: components["parameters"]["malware-session"];
                "malware-hash"?: components["parameters"]["malware-hash"];
                "malware-site"?: components["parameters"]["malware-site"];
                "malware-type"?: components["parameters"]["malware-type"];
                "client-version"?: components["parameters"]["client-version"];
                "client-hassh"?: components["parameters"]["client-hassh"];
                "key-fingerprint"?: components["parameters"]["key-fingerprint"];
                "command-line"?: components["parameters"]["command-line"];
                "download-url"?: components["parameters"]["download-url"];
                "command-url"?: components["parameters"]["command-url"];
                "forwarding-target"?: components["parameters"]["forwarding-target"];
                "src-network"?: components["parameters"]["src-network"];
                "script-id"?: components["parameters"]["script-id"];
                "attempt-method"?: components["parameters"]["attempt-method"];
                honeypot?: components["parameters"]["honeypot"];
                tag?: components["parameters"]["tag"];
                technique?: components["parameters"]["technique"];
                "session-stage"?: components["parameters"]["session-stage"];
                "planted-key"?: components["parameters"]["planted-key"];
                "malware-filename"?: components["parameters"]["malware-filename"];
                "event-type"?: components["parameters"]["event-type"];
                "command-pattern"?: components["parameters"]["command-pattern"];
                "forwarding-port"?: components["parameters"]["forwarding-port"];
                "attempt-count"?: components["parameters"]["attempt-count"];
                "command-count"?: components["parameters"]["command-count"];
                "malware-count"?: components["parameters"]["malware-count"];
                compare?: components["parameters"]["compare"];
                new?: components["parameters"]["new"];
                by?: components["parameters"]["by"];
                "min-attacks"?: components["parameters"]["item-min-attacks"];
                "max-attacks"?: components["parameters"]["max-attacks"];
                format?: components["parameters"]["item-format"];
                escape?: components["parameters"]["escape"];
                "malware-kind"?: components["parameters"]["malware-kind"];
                "malware-architecture"?: components["parameters"]["malware-architecture"];
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    "X-RateLimit-Limit": components["headers"]["X-RateLimit-Limit"];
                    "X-RateLimit-Remaining": components["headers"]["X-RateLimit-Remaining"];
                    "X-RateLimit-Reset": components["headers"]["X-RateLimit-Reset"];
                    ETag: components["headers"]["ETag"];
                    "X-Data-Version": components["headers"]["X-Data-Version"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["OriginPortListResponse"];
                };
            };
            304: components["responses"]["NotModified"];
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            406: components["responses"]["NotAcceptable"];
            429: components["responses"]["TooManyRequests"];
            503: components["responses"]["Unavailable"];
            default: components["responses"]["OtherError"];
        };
    };
    getOriginPort: {
        parameters: {
            query?: {
                start?: components["parameters"]["start"];
                end?: components["parameters"]["end"];
                filter?: components["parameters"]["filter"];
                metrics?: components["parameters"]["metrics"];
            };
            header?: never;
            path: {
                port: number;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    "X-RateLimit-Limit": components["headers"]["X-RateLimit-Limit"];
                    "X-RateLimit-Remaining": components["headers"]["X-RateLimit-Remaining"];
                    "X-RateLimit-Reset": components["headers"]["X-RateLimit-Reset"];
                    ETag: components["headers"]["ETag"];
                    "X-Data-Version": components["headers"]["X-Data-Version"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["OriginPortResponse"];
                };
            };
            304: components["responses"]["NotModified"];
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            404: components["responses"]["NotFound"];
            406: components["responses"]["NotAcceptable"];
            429: components["responses"]["TooManyRequests"];
            503: components["responses"]["Unavailable"];
            default: components["responses"]["OtherError"];
        };
    };
    listProtocols: {
        parameters: {
            query?: {
                start?: components["parameters"]["start"];
                end?: components["parameters"]["end"];
                filter?: components["parameters"]["filter"];
                metrics?: components["parameters"]["metrics"];
                top?: components["parameters"]["top"];
                sort?: "protocol" | "-protocol" | "numberAttacks" | "-numberAttacks" | "numberScans" | "-numberScans" | "numberIps" | "-numberIps" | "numberRecords" | "-numberRecords" | "firstSeen" | "-firstSeen" | "lastSeen" | "-lastSeen" | "numberSensors" | "-numberSensors" | "numberDays" | "-numberDays" | "previousAttacks" | "-previousAttacks" | "previousScans" | "-previousScans" | "change" | "-change" | "attempt_credentials" | "-attempt_credentials" | "attempt_login" | "-attempt_login" | "attempt_password" | "-attempt_password" | "attempt_username" | "-attempt_username" | "commands" | "-commands" | "malware_hash" | "-malware_hash" | "malware_site" | "-malware_site" | "malware_type" | "-malware_type" | "src_asn" | "-src_asn" | "src_country" | "-src_country" | "src_ip" | "-src_ip" | "src_port" | "-src_port" | "sensor" | "-sensor" | "dst_asn" | "-dst_asn" | "dst_country" | "-dst_country" | "dst_ip" | "-dst_ip" | "dst_port" | "-dst_port" | "traffic_type" | "-traffic_type" | "client_version" | "-client_version" | "client_hassh" | "-client_hassh" | "key_fingerprint" | "-key_fingerprint" | "command_line" | "-command_line" | "download_url" | "-download_url" | "command_url" | "-command_url" | "forwarding_target" | "-forwarding_target" | "src_network" | "-src_network" | "script_id" | "-script_id" | "attempt_method" | "-attempt_method" | "honeypot" | "-honeypot" | "tag" | "-tag" | "technique" | "-technique" | "session_stage" | "-session_stage" | "planted_key" | "-planted_key" | "malware_filename" | "-malware_filename" | "event_type" | "-event_type" | "command_pattern" | "-command_pattern" | "forwarding_port" | "-forwarding_port" | "malware_kind" | "-malware_kind" | "malware_architecture" | "-malware_architecture";
                "session-id"?: components["parameters"]["session-id"];
                session?: components["parameters"]["session"];
                commands?: components["parameters"]["commands"];
                "dst-ip"?: components["parameters"]["dst-ip"];
                "dst-port"?: components["parameters"]["dst-port"];
                "dst-asn"?: components["parameters"]["dst-asn"];
                "dst-country"?: components["parameters"]["dst-country"];
                duration?: components["parameters"]["duration"];
                protocol?: components["parameters"]["protocol"];
                sensor?: components["parameters"]["sensor"];
                "src-ip"?: components["parameters"]["src-ip"];
                "src-port"?: components["parameters"]["src-port"];
                "src-asn"?: components["parameters"]["src-asn"];
                "src-country"?: components["parameters"]["src-country"];
                timestamp?: components["parameters"]["timestamp"];
                "traffic-type"?: components["parameters"]["traffic-type"];
                "attempt-id"?: components["parameters"]["attempt-id"];
                "attempt-session"?: components["parameters"]["attempt-session"];
                "attempt-login"?: components["parameters"]["attempt-login"];
                "attempt-credentials"?: components["parameters"]["attempt-credentials"];
                "attempt-username"?: components["parameters"]["attempt-username"];
                "attempt-password"?: components["parameters"]["attempt-password"];
                "malware-id"?: components["parameters"]["malware-id"];
                "malware-session"?: components["parameters"]["malware-session"];
                "malware-hash"?: components["parameters"]["malware-hash"];
                "malware-site"?: components["parameters"]["malware-site"];
                "malware-type"?: components["parameters"]["malware-type"];
                "client-version"?: components["parameters"]["client-version"];
                "client-hassh"?: components["parameters"]["client-hassh"];
                "key-fingerprint"?: components["parameters"]["key-fingerprint"];
                "command-line"?: components["parameters"]["command-line"];
                "download-url"?: components["parameters"]["download-url"];
                "command-url"?: components["parameters"]["command-url"];
                "forwarding-target"?: components["parameters"]["forwarding-target"];
                "src-network"?: components["parameters"]["src-network"];
                "script-id"?: components["parameters"]["script-id"];
                "attempt-method"?: components["parameters"]["attempt-method"];
                honeypot?: components["parameters"]["honeypot"];
                tag?: components["parameters"]["tag"];
                technique?: components["parameters"]["technique"];
                "session-stage"?: components["parameters"]["session-stage"];
                "planted-key"?: components["parameters"]["planted-key"];
                "malware-filename"?: components["parameters"]["malware-filename"];
                "event-type"?: components["parameters"]["event-type"];
                "command-pattern"?: components["parameters"]["command-pattern"];
                "forwarding-port"?: components["parameters"]["forwarding-port"];
                "attempt-count"?: components["parameters"]["attempt-count"];
                "command-count"?: components["parameters"]["command-count"];
                "malware-count"?: components["parameters"]["malware-count"];
                compare?: components["parameters"]["compare"];
                new?: components["parameters"]["new"];
                by?: components["parameters"]["by"];
                "min-attacks"?: components["parameters"]["item-min-attacks"];
                "max-attacks"?: components["parameters"]["max-attacks"];
                format?: components["parameters"]["item-format"];
                escape?: components["parameters"]["escape"];
                "malware-kind"?: components["parameters"]["malware-kind"];
                "malware-architecture"?: components["parameters"]["malware-architecture"];
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    "X-RateLimit-Limit": components["headers"]["X-RateLimit-Limit"];
                    "X-RateLimit-Remaining": components["headers"]["X-RateLimit-Remaining"];
                    "X-RateLimit-Reset": components["headers"]["X-RateLimit-Reset"];
                    ETag: components["headers"]["ETag"];
                    "X-Data-Version": components["headers"]["X-Data-Version"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ProtocolListResponse"];
                };
            };
            304: components["responses"]["NotModified"];
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            406: components["responses"]["NotAcceptable"];
            429: components["responses"]["TooManyRequests"];
            503: components["responses"]["Unavailable"];
            default: components["responses"]["OtherError"];
        };
    };
    getProtocol: {
        parameters: {
            query?: {
                start?: components["parameters"]["start"];
                end?: components["parameters"]["end"];
                filter?: components["parameters"]["filter"];
                metrics?: components["parameters"]["metrics"];
            };
            header?: never;
            path: {
                protocol: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    "X-RateLimit-Limit": components["headers"]["X-RateLimit-Limit"];
                    "X-RateLimit-Remaining": components["headers"]["X-RateLimit-Remaining"];
                    "X-RateLimit-Reset": components["headers"]["X-RateLimit-Reset"];
                    ETag: components["headers"]["ETag"];
                    "X-Data-Version": components["headers"]["X-Data-Version"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ProtocolResponse"];
                };
            };
            304: components["responses"]["NotModified"];
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            404: components["responses"]["NotFound"];
            406: components["responses"]["NotAcceptable"];
            429: components["responses"]["TooManyRequests"];
            503: components["responses"]["Unavailable"];
            default: components["responses"]["OtherError"];
        };
    };
    listSensors: {
        parameters: {
            query?: {
                start?: components["parameters"]["start"];
                end?: components["parameters"]["end"];
                filter?: components["parameters"]["filter"];
                metrics?: components["parameters"]["metrics"];
                top?: components["parameters"]["top"];
                sort?: "sensor" | "-sensor" | "numberAttacks" | "-numberAttacks" | "numberScans" | "-numberScans" | "numberIps" | "-numberIps" | "numberRecords" | "-numberRecords" | "firstSeen" | "-firstSeen" | "lastSeen" | "-lastSeen" | "numberSensors" | "-numberSensors" | "numberDays" | "-numberDays" | "previousAttacks" | "-previousAttacks" | "previousScans" | "-previousScans" | "change" | "-change" | "attempt_credentials" | "-attempt_credentials" | "attempt_login" | "-attempt_login" | "attempt_password" | "-attempt_password" | "attempt_username" | "-attempt_username" | "commands" | "-commands" | "malware_hash" | "-malware_hash" | "malware_site" | "-malware_site" | "malware_type" | "-malware_type" | "src_asn" | "-src_asn" | "src_country" | "-src_country" | "src_ip" | "-src_ip" | "src_port" | "-src_port" | "protocol" | "-protocol" | "dst_asn" | "-dst_asn" | "dst_country" | "-dst_country" | "dst_ip" | "-dst_ip" | "dst_port" | "-dst_port" | "traffic_type" | "-traffic_type" | "client_version" | "-client_version" | "client_hassh" | "-client_hassh" | "key_fingerprint" | "-key_fingerprint" | "command_line" | "-command_line" | "download_url" | "-download_url" | "command_url" | "-command_url" | "forwarding_target" | "-forwarding_target" | "src_network" | "-src_network" | "script_id" | "-script_id" | "attempt_method" | "-attempt_method" | "honeypot" | "-honeypot" | "tag" | "-tag" | "technique" | "-technique" | "session_stage" | "-session_stage" | "planted_key" | "-planted_key" | "malware_filename" | "-malware_filename" | "event_type" | "-event_type" | "command_pattern" | "-command_pattern" | "forwarding_port" | "-forwarding_port" | "malware_kind" | "-malware_kind" | "malware_architecture" | "-malware_architecture";
                "session-id"?: components["parameters"]["session-id"];
                session?: components["parameters"]["session"];
                commands?: components["parameters"]["commands"];
                "dst-ip"?: components["parameters"]["dst-ip"];
                "dst-port"?: components["parameters"]["dst-port"];
                "dst-asn"?: components["parameters"]["dst-asn"];
                "dst-country"?: components["parameters"]["dst-country"];
                duration?: components["parameters"]["duration"];
                protocol?: components["parameters"]["protocol"];
                sensor?: components["parameters"]["sensor"];
                "src-ip"?: components["parameters"]["src-ip"];
                "src-port"?: components["parameters"]["src-port"];
                "src-asn"?: components["parameters"]["src-asn"];
                "src-country"?: components["parameters"]["src-country"];
                timestamp?: components["parameters"]["timestamp"];
                "traffic-type"?: components["parameters"]["traffic-type"];
                "attempt-id"?: components["parameters"]["attempt-id"];
                "attempt-session"?: components["parameters"]["attempt-session"];
                "attempt-login"?: components["parameters"]["attempt-login"];
                "attempt-credentials"?: components["parameters"]["attempt-credentials"];
                "attempt-username"?: components["parameters"]["attempt-username"];
                "attempt-password"?: components["parameters"]["attempt-password"];
                "malware-id"?: components["parameters"]["malware-id"];
                "malware-session"?: components["parameters"]["malware-session"];
                "malware-hash"?: components["parameters"]["malware-hash"];
                "malware-site"?: components["parameters"]["malware-site"];
                "malware-type"?: components["parameters"]["malware-type"];
                "client-version"?: components["parameters"]["client-version"];
                "client-hassh"?: components["parameters"]["client-hassh"];
                "key-fingerprint"?: components["parameters"]["key-fingerprint"];
                "command-line"?: components["parameters"]["command-line"];
                "download-url"?: components["parameters"]["download-url"];
                "command-url"?: components["parameters"]["command-url"];
                "forwarding-target"?: components["parameters"]["forwarding-target"];
                "src-network"?: components["parameters"]["src-network"];
                "script-id"?: components["parameters"]["script-id"];
                "attempt-method"?: components["parameters"]["attempt-method"];
                honeypot?: components["parameters"]["honeypot"];
                tag?: components["parameters"]["tag"];
                technique?: components["parameters"]["technique"];
                "session-stage"?: components["parameters"]["session-stage"];
                "planted-key"?: components["parameters"]["planted-key"];
                "malware-filename"?: components["parameters"]["malware-filename"];
                "event-type"?: components["parameters"]["event-type"];
                "command-pattern"?: components["parameters"]["command-pattern"];
                "forwarding-port"?: components["parameters"]["forwarding-port"];
                "attempt-count"?: components["parameters"]["attempt-count"];
                "command-count"?: components["parameters"]["command-count"];
                "malware-count"?: components["parameters"]["malware-count"];
                compare?: components["parameters"]["compare"];
                new?: components["parameters"]["new"];
                by?: components["parameters"]["by"];
                "min-attacks"?: components["parameters"]["item-min-attacks"];
                "max-attacks"?: components["parameters"]["max-attacks"];
                format?: components["parameters"]["item-format"];
                escape?: components["parameters"]["escape"];
                "malware-kind"?: components["parameters"]["malware-kind"];
                "malware-architecture"?: components["parameters"]["malware-architecture"];
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    "X-RateLimit-Limit": components["headers"]["X-RateLimit-Limit"];
                    "X-RateLimit-Remaining": components["headers"]["X-RateLimit-Remaining"];
                    "X-RateLimit-Reset": components["headers"]["X-RateLimit-Reset"];
                    ETag: components["headers"]["ETag"];
                    "X-Data-Version": components["headers"]["X-Data-Version"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["SensorListResponse"];
                };
            };
            304: components["responses"]["NotModified"];
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            406: components["responses"]["NotAcceptable"];
            429: components["responses"]["TooManyRequests"];
            503: components["responses"]["Unavailable"];
            default: components["responses"]["OtherError"];
        };
    };
    getSensor: {
        parameters: {
            query?: {
                start?: components["parameters"]["start"];
                end?: components["parameters"]["end"];
                filter?: components["parameters"]["filter"];
                metrics?: components["parameters"]["metrics"];
            };
            header?: never;
            path: {
                sensor: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    "X-RateLimit-Limit": components["headers"]["X-RateLimit-Limit"];
                    "X-RateLimit-Remaining": components["headers"]["X-RateLimit-Remaining"];
                    "X-RateLimit-Reset": components["headers"]["X-RateLimit-Reset"];
                    ETag: components["headers"]["ETag"];
                    "X-Data-Version": components["headers"]["X-Data-Version"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["SensorResponse"];
                };
            };
            304: components["responses"]["NotModified"];
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            404: components["responses"]["NotFound"];
            406: components["responses"]["NotAcceptable"];
            429: components["responses"]["TooManyRequests"];
            503: components["responses"]["Unavailable"];
            default: components["responses"]["OtherError"];
        };
    };
    listTargetAsns: {
        parameters: {
            query?: {
                asn?: number;
                start?: components["parameters"]["start"];
                end?: components["parameters"]["end"];
                filter?: components["parameters"]["filter"];
                metrics?: components["parameters"]["metrics"];
                top?: components["parameters"]["top"];
                sort?: "dst_asn" | "-dst_asn" | "numberAttacks" | "-numberAttacks" | "numberScans" | "-numberScans" | "numberIps" | "-numberIps" | "numberRecords" | "-numberRecords" | "firstSeen" | "-firstSeen" | "lastSeen" | "-lastSeen" | "numberSensors" | "-numberSensors" | "numberDays" | "-numberDays" | "previousAttacks" | "-previousAttacks" | "previousScans" | "-previousScans" | "change" | "-change" | "attempt_credentials" | "-attempt_credentials" | "attempt_login" | "-attempt_login" | "attempt_password" | "-attempt_password" | "attempt_username" | "-attempt_username" | "commands" | "-commands" | "malware_hash" | "-malware_hash" | "malware_site" | "-malware_site" | "malware_type" | "-malware_type" | "src_asn" | "-src_asn" | "src_country" | "-src_country" | "src_ip" | "-src_ip" | "src_port" | "-src_port" | "protocol" | "-protocol" | "sensor" | "-sensor" | "dst_country" | "-dst_country" | "dst_ip" | "-dst_ip" | "dst_port" | "-dst_port" | "traffic_type" | "-traffic_type" | "client_version" | "-client_version" | "client_hassh" | "-client_hassh" | "key_fingerprint" | "-key_fingerprint" | "command_line" | "-command_line" | "download_url" | "-download_url" | "command_url" | "-command_url" | "forwarding_target" | "-forwarding_target" | "src_network" | "-src_network" | "script_id" | "-script_id" | "attempt_method" | "-attempt_method" | "honeypot" | "-honeypot" | "tag" | "-tag" | "technique" | "-technique" | "session_stage" | "-session_stage" | "planted_key" | "-planted_key" | "malware_filename" | "-malware_filename" | "event_type" | "-event_type" | "command_pattern" | "-command_pattern" | "forwarding_port" | "-forwarding_port" | "malware_kind" | "-malware_kind" | "malware_architecture" | "-malware_architecture";
                "session-id"?: components["parameters"]["session-id"];
                session?: components["parameters"]["session"];
                commands?: components["parameters"]["commands"];
                "dst-ip"?: components["parameters"]["dst-ip"];
                "dst-port"?: components["parameters"]["dst-port"];
                "dst-asn"?: components["parameters"]["dst-asn"];
                "dst-country"?: components["parameters"]["dst-country"];
                duration?: components["parameters"]["duration"];
                protocol?: components["parameters"]["protocol"];
                sensor?: components["parameters"]["sensor"];
                "src-ip"?: components["parameters"]["src-ip"];
                "src-port"?: components["parameters"]["src-port"];
                "src-asn"?: components["parameters"]["src-asn"];
                "src-country"?: components["parameters"]["src-country"];
                timestamp?: components["parameters"]["timestamp"];
                "traffic-type"?: components["parameters"]["traffic-type"];
                "attempt-id"?: components["parameters"]["attempt-id"];
                "attempt-session"?: components["parameters"]["attempt-session"];
                "attempt-login"?: components["parameters"]["attempt-login"];
                "attempt-credentials"?: components["parameters"]["attempt-credentials"];
                "attempt-username"?: components["parameters"]["attempt-username"];
                "attempt-password"?: components["parameters"]["attempt-password"];
                "malware-id"?: components["parameters"]["malware-id"];
                "malware-session"?: components["parameters"]["malware-session"];
                "malware-hash"?: components["parameters"]["malware-hash"];
                "malware-site"?: components["parameters"]["malware-site"];
                "malware-type"?: components["parameters"]["malware-type"];
                "client-version"?: components["parameters"]["client-version"];
                "client-hassh"?: components["parameters"]["client-hassh"];
                "key-fingerprint"?: components["parameters"]["key-fingerprint"];
                "command-line"?: components["parameters"]["command-line"];
                "download-url"?: components["parameters"]["download-url"];
                "command-url"?: components["parameters"]["command-url"];
                "forwarding-target"?: components["parameters"]["forwarding-target"];
                "src-network"?: components["parameters"]["src-network"];
                "script-id"?: components["parameters"]["script-id"];
                "attempt-method"?: components["parameters"]["attempt-method"];
                honeypot?: components["parameters"]["honeypot"];
                tag?: components["parameters"]["tag"];
                technique?: components["parameters"]["technique"];
                "session-stage"?: components["parameters"]["session-stage"];
                "planted-key"?: components["parameters"]["planted-key"];
                "malware-filename"?: components["parameters"]["malware-filename"];
                "event-type"?: components["parameters"]["event-type"];
                "command-pattern"?: components["parameters"]["command-pattern"];
                "forwarding-port"?: components["parameters"]["forwarding-port"];
                "attempt-count"?: components["parameters"]["attempt-count"];
                "command-count"?: components["parameters"]["command-count"];
                "malware-count"?: components["parameters"]["malware-count"];
                compare?: components["parameters"]["compare"];
                new?: components["parameters"]["new"];
                by?: components["parameters"]["by"];
                "min-attacks"?: components["parameters"]["item-min-attacks"];
                "max-attacks"?: components["parameters"]["max-attacks"];
                format?: components["parameters"]["item-format"];
                escape?: components["parameters"]["escape"];
                include?: components["parameters"]["network-name"];
                "malware-kind"?: components["parameters"]["malware-kind"];
                "malware-architecture"?: components["parameters"]["malware-architecture"];
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    "X-RateLimit-Limit": components["headers"]["X-RateLimit-Limit"];
                    "X-RateLimit-Remaining": components["headers"]["X-RateLimit-Remaining"];
                    "X-RateLimit-Reset": components["headers"]["X-RateLimit-Reset"];
                    ETag: components["headers"]["ETag"];
                    "X-Data-Version": components["headers"]["X-Data-Version"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["TargetAsnListResponse"];
                };
            };
            304: components["responses"]["NotModified"];
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            406: components["responses"]["NotAcceptable"];
            429: components["responses"]["TooManyRequests"];
            503: components["responses"]["Unavailable"];
            default: components["responses"]["OtherError"];
        };
    };
    getTargetAsn: {
        parameters: {
            query?: {
                start?: components["parameters"]["start"];
                end?: components["parameters"]["end"];
                filter?: components["parameters"]["filter"];
                metrics?: components["parameters"]["metrics"];
            };
            header?: never;
            path: {
                asn: number;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    "X-RateLimit-Limit": components["headers"]["X-RateLimit-Limit"];
                    "X-RateLimit-Remaining": components["headers"]["X-RateLimit-Remaining"];
                    "X-RateLimit-Reset": components["headers"]["X-RateLimit-Reset"];
                    ETag: components["headers"]["ETag"];
                    "X-Data-Version": components["headers"]["X-Data-Version"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["TargetAsnResponse"];
                };
            };
            304: components["responses"]["NotModified"];
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            404: components["responses"]["NotFound"];
            406: components["responses"]["NotAcceptable"];
            429: components["responses"]["TooManyRequests"];
            503: components["responses"]["Unavailable"];
            default: components["responses"]["OtherError"];
        };
    };
    listTargetCountries: {
        parameters: {
            query?: {
                country?: string;
                start?: components["parameters"]["start"];
                end?: components["parameters"]["end"];
                filter?: components["parameters"]["filter"];
                metrics?: components["parameters"]["metrics"];
                top?: components["parameters"]["top"];
                sort?: "dst_country" | "-dst_country" | "numberAttacks" | "-numberAttacks" | "numberScans" | "-numberScans" | "numberIps" | "-numberIps" | "numberRecords" | "-numberRecords" | "firstSeen" | "-firstSeen" | "lastSeen" | "-lastSeen" | "numberSensors" | "-numberSensors" | "numberDays" | "-numberDays" | "previousAttacks" | "-previousAttacks" | "previousScans" | "-previousScans" | "change" | "-change" | "attempt_credentials" | "-attempt_credentials" | "attempt_login" | "-attempt_login" | "attempt_password" | "-attempt_password" | "attempt_username" | "-attempt_username" | "commands" | "-commands" | "malware_hash" | "-malware_hash" | "malware_site" | "-malware_site" | "malware_type" | "-malware_type" | "src_asn" | "-src_asn" | "src_country" | "-src_country" | "src_ip" | "-src_ip" | "src_port" | "-src_port" | "protocol" | "-protocol" | "sensor" | "-sensor" | "dst_asn" | "-dst_asn" | "dst_ip" | "-dst_ip" | "dst_port" | "-dst_port" | "traffic_type" | "-traffic_type" | "client_version" | "-client_version" | "client_hassh" | "-client_hassh" | "key_fingerprint" | "-key_fingerprint" | "command_line" | "-command_line" | "download_url" | "-download_url" | "command_url" | "-command_url" | "forwarding_target" | "-forwarding_target" | "src_network" | "-src_network" | "script_id" | "-script_id" | "attempt_method" | "-attempt_method" | "honeypot" | "-honeypot" | "tag" | "-tag" | "technique" | "-technique" | "session_stage" | "-session_stage" | "planted_key" | "-planted_key" | "malware_filename" | "-malware_filename" | "event_type" | "-event_type" | "command_pattern" | "-command_pattern" | "forwarding_port" | "-forwarding_port" | "malware_kind" | "-malware_kind" | "malware_architecture" | "-malware_architecture";
                "session-id"?: components["parameters"]["session-id"];
                session?: components["parameters"]["session"];
                commands?: components["parameters"]["commands"];
                "dst-ip"?: components["parameters"]["dst-ip"];
                "dst-port"?: components["parameters"]["dst-port"];
                "dst-asn"?: components["parameters"]["dst-asn"];
                "dst-country"?: components["parameters"]["dst-country"];
                duration?: components["parameters"]["duration"];
                protocol?: components["parameters"]["protocol"];
                sensor?: components["parameters"]["sensor"];
                "src-ip"?: components["parameters"]["src-ip"];
                "src-port"?: components["parameters"]["src-port"];
                "src-asn"?: components["parameters"]["src-asn"];
                "src-country"?: components["parameters"]["src-country"];
                timestamp?: components["parameters"]["timestamp"];
                "traffic-type"?: components["parameters"]["traffic-type"];
                "attempt-id"?: components["parameters"]["attempt-id"];
                "attempt-session"?: components["parameters"]["attempt-session"];
                "attempt-login"?: components["parameters"]["attempt-login"];
                "attempt-credentials"?: components["parameters"]["attempt-credentials"];
                "attempt-username"?: components["parameters"]["attempt-username"];
                "attempt-password"?: components["parameters"]["attempt-password"];
                "malware-id"?: components["parameters"]["malware-id"];
                "malware-session"?: components["parameters"]["malware-session"];
                "malware-hash"?: components["parameters"]["malware-hash"];
                "malware-site"?: components["parameters"]["malware-site"];
                "malware-type"?: components["parameters"]["malware-type"];
                "client-version"?: components["parameters"]["client-version"];
                "client-hassh"?: components["parameters"]["client-hassh"];
                "key-fingerprint"?: components["parameters"]["key-fingerprint"];
                "command-line"?: components["parameters"]["command-line"];
                "download-url"?: components["parameters"]["download-url"];
                "command-url"?: components["parameters"]["command-url"];
                "forwarding-target"?: components["parameters"]["forwarding-target"];
                "src-network"?: components["parameters"]["src-network"];
                "script-id"?: components["parameters"]["script-id"];
                "attempt-method"?: components["parameters"]["attempt-method"];
                honeypot?: components["parameters"]["honeypot"];
                tag?: components["parameters"]["tag"];
                technique?: components["parameters"]["technique"];
                "session-stage"?: components["parameters"]["session-stage"];
                "planted-key"?: components["parameters"]["planted-key"];
                "malware-filename"?: components["parameters"]["malware-filename"];
                "event-type"?: components["parameters"]["event-type"];
                "command-pattern"?: components["parameters"]["command-pattern"];
                "forwarding-port"?: components["parameters"]["forwarding-port"];
                "attempt-count"?: components["parameters"]["attempt-count"];
                "command-count"?: components["parameters"]["command-count"];
                "malware-count"?: components["parameters"]["malware-count"];
                compare?: components["parameters"]["compare"];
                new?: components["parameters"]["new"];
                by?: components["parameters"]["by"];
                "min-attacks"?: components["parameters"]["item-min-attacks"];
                "max-attacks"?: components["parameters"]["max-attacks"];
                format?: components["parameters"]["item-format"];
                escape?: components["parameters"]["escape"];
                "malware-kind"?: components["parameters"]["malware-kind"];
                "malware-architecture"?: components["parameters"]["malware-architecture"];
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    "X-RateLimit-Limit": components["headers"]["X-RateLimit-Limit"];
                    "X-RateLimit-Remaining": components["headers"]["X-RateLimit-Remaining"];
                    "X-RateLimit-Reset": components["headers"]["X-RateLimit-Reset"];
                    ETag: components["headers"]["ETag"];
                    "X-Data-Version": components["headers"]["X-Data-Version"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["TargetCountryListResponse"];
                };
            };
            304: components["responses"]["NotModified"];
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            406: components["responses"]["NotAcceptable"];
            429: components["responses"]["TooManyRequests"];
            503: components["responses"]["Unavailable"];
            default: components["responses"]["OtherError"];
        };
    };
    getTargetCountry: {
        parameters: {
            query?: {
                start?: components["parameters"]["start"];
                end?: components["parameters"]["end"];
                filter?: components["parameters"]["filter"];
                metrics?: components["parameters"]["metrics"];
            };
            header?: never;
            path: {
                country: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    "X-RateLimit-Limit": components["headers"]["X-RateLimit-Limit"];
                    "X-RateLimit-Remaining": components["headers"]["X-RateLimit-Remaining"];
                    "X-RateLimit-Reset": components["headers"]["X-RateLimit-Reset"];
                    ETag: components["headers"]["ETag"];
                    "X-Data-Version": components["headers"]["X-Data-Version"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["TargetCountryResponse"];
                };
            };
            304: components["responses"]["NotModified"];
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            404: components["responses"]["NotFound"];
            406: components["responses"]["NotAcceptable"];
            429: components["responses"]["TooManyRequests"];
            503: components["responses"]["Unavailable"];
            default: components["responses"]["OtherError"];
        };
    };
    listTargetIps: {
        parameters: {
            query?: {
                ip?: string;
                start?: components["parameters"]["start"];
                end?: components["parameters"]["end"];
                filter?: components["parameters"]["filter"];
                metrics?: components["parameters"]["metrics"];
                top?: components["parameters"]["top"];
                sort?: "dst_ip" | "-dst_ip" | "numberAttacks" | "-numberAttacks" | "numberScans" | "-numberScans" | "numberIps" | "-numberIps" | "numberRecords" | "-numberRecords" | "firstSeen" | "-firstSeen" | "lastSeen" | "-lastSeen" | "numberSensors" | "-numberSensors" | "numberDays" | "-numberDays" | "previousAttacks" | "-previousAttacks" | "previousScans" | "-previousScans" | "change" | "-change" | "attempt_credentials" | "-attempt_credentials" | "attempt_login" | "-attempt_login" | "attempt_password" | "-attempt_password" | "attempt_username" | "-attempt_username" | "commands" | "-commands" | "malware_hash" | "-malware_hash" | "malware_site" | "-malware_site" | "malware_type" | "-malware_type" | "src_asn" | "-src_asn" | "src_country" | "-src_country" | "src_ip" | "-src_ip" | "src_port" | "-src_port" | "protocol" | "-protocol" | "sensor" | "-sensor" | "dst_asn" | "-dst_asn" | "dst_country" | "-dst_country" | "dst_port" | "-dst_port" | "traffic_type" | "-traffic_type" | "client_version" | "-client_version" | "client_hassh" | "-client_hassh" | "key_fingerprint" | "-key_fingerprint" | "command_line" | "-command_line" | "download_url" | "-download_url" | "command_url" | "-command_url" | "forwarding_target" | "-forwarding_target" | "src_network" | "-src_network" | "script_id" | "-script_id" | "attempt_method" | "-attempt_method" | "honeypot" | "-honeypot" | "tag" | "-tag" | "technique" | "-technique" | "session_stage" | "-session_stage" | "planted_key" | "-planted_key" | "malware_filename" | "-malware_filename" | "event_type" | "-event_type" | "command_pattern" | "-command_pattern" | "forwarding_port" | "-forwarding_port" | "malware_kind" | "-malware_kind" | "malware_architecture" | "-malware_architecture";
                "session-id"?: components["parameters"]["session-id"];
                session?: components["parameters"]["session"];
                commands?: components["parameters"]["commands"];
                "dst-ip"?: components["parameters"]["dst-ip"];
                "dst-port"?: components["parameters"]["dst-port"];
                "dst-asn"?: components["parameters"]["dst-asn"];
                "dst-country"?: components["parameters"]["dst-country"];
                duration?: components["parameters"]["duration"];
                protocol?: components["parameters"]["protocol"];
                sensor?: components["parameters"]["sensor"];
                "src-ip"?: components["parameters"]["src-ip"];
                "src-port"?: components["parameters"]["src-port"];
                "src-asn"?: components["parameters"]["src-asn"];
                "src-country"?: components["parameters"]["src-country"];
                timestamp?: components["parameters"]["timestamp"];
                "traffic-type"?: components["parameters"]["traffic-type"];
                "attempt-id"?: components["parameters"]["attempt-id"];
                "attempt-session"?: components["parameters"]["attempt-session"];
                "attempt-login"?: components["parameters"]["attempt-login"];
                "attempt-credentials"?: components["parameters"]["attempt-credentials"];
                "attempt-username"?: components["parameters"]["attempt-username"];
                "attempt-password"?: components["parameters"]["attempt-password"];
                "malware-id"?: components["parameters"]["malware-id"];
                "malware-session"?: components["parameters"]["malware-session"];
                "malware-hash"?: components["parameters"]["malware-hash"];
                "malware-site"?: components["parameters"]["malware-site"];
                "malware-type"?: components["parameters"]["malware-type"];
                "client-version"?: components["parameters"]["client-version"];
                "client-hassh"?: components["parameters"]["client-hassh"];
                "key-fingerprint"?: components["parameters"]["key-fingerprint"];
                "command-line"?: components["parameters"]["command-line"];
                "download-url"?: components["parameters"]["download-url"];
                "command-url"?: components["parameters"]["command-url"];
                "forwarding-target"?: components["parameters"]["forwarding-target"];
                "src-network"?: components["parameters"]["src-network"];
                "script-id"?: components["parameters"]["script-id"];
                "attempt-method"?: components["parameters"]["attempt-method"];
                honeypot?: components["parameters"]["honeypot"];
                tag?: components["parameters"]["tag"];
                technique?: components["parameters"]["technique"];
                "session-stage"?: components["parameters"]["session-stage"];
                "planted-key"?: components["parameters"]["planted-key"];
                "malware-filename"?: components["parameters"]["malware-filename"];
                "event-type"?: components["parameters"]["event-type"];
                "command-pattern"?: components["parameters"]["command-pattern"];
                "forwarding-port"?: components["parameters"]["forwarding-port"];
                "attempt-count"?: components["parameters"]["attempt-count"];
                "command-count"?: components["parameters"]["command-count"];
                "malware-count"?: components["parameters"]["malware-count"];
                compare?: components["parameters"]["compare"];
                new?: components["parameters"]["new"];
                by?: components["parameters"]["by"];
                "min-attacks"?: components["parameters"]["item-min-attacks"];
                "max-attacks"?: components["parameters"]["max-attacks"];
                format?: components["parameters"]["item-format"];
                escape?: components["parameters"]["escape"];
                "malware-kind"?: components["parameters"]["malware-kind"];
                "malware-architecture"?: components["parameters"]["malware-architecture"];
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    "X-RateLimit-Limit": components["headers"]["X-RateLimit-Limit"];
                    "X-RateLimit-Remaining": components["headers"]["X-RateLimit-Remaining"];
                    "X-RateLimit-Reset": components["headers"]["X-RateLimit-Reset"];
                    ETag: components["headers"]["ETag"];
                    "X-Data-Version": components["headers"]["X-Data-Version"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["TargetIpListResponse"];
                };
            };
            304: components["responses"]["NotModified"];
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            406: components["responses"]["NotAcceptable"];
            429: components["responses"]["TooManyRequests"];
            503: components["responses"]["Unavailable"];
            default: components["responses"]["OtherError"];
        };
    };
    getTargetIp: {
        parameters: {
            query?: {
                start?: components["parameters"]["start"];
                end?: components["parameters"]["end"];
                filter?: components["parameters"]["filter"];
                metrics?: components["parameters"]["metrics"];
            };
            header?: never;
            path: {
                ip: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    "X-RateLimit-Limit": components["headers"]["X-RateLimit-Limit"];
                    "X-RateLimit-Remaining": components["headers"]["X-RateLimit-Remaining"];
                    "X-RateLimit-Reset": components["headers"]["X-RateLimit-Reset"];
                    ETag: components["headers"]["ETag"];
                    "X-Data-Version": components["headers"]["X-Data-Version"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["TargetIpResponse"];
                };
            };
            304: components["responses"]["NotModified"];
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            404: components["responses"]["NotFound"];
            406: components["responses"]["NotAcceptable"];
            429: components["responses"]["TooManyRequests"];
            503: components["responses"]["Unavailable"];
            default: components["responses"]["OtherError"];
        };
    };
    listTargetPorts: {
        parameters: {
            query?: {
                port?: number;
                start?: components["parameters"]["start"];
                end?: components["parameters"]["end"];
                filter?: components["parameters"]["filter"];
                metrics?: components["parameters"]["metrics"];
                top?: components["parameters"]["top"];
                sort?: "dst_port" | "-dst_port" | "numberAttacks" | "-numberAttacks" | "numberScans" | "-numberScans" | "numberIps" | "-numberIps" | "numberRecords" | "-numberRecords" | "firstSeen" | "-firstSeen" | "lastSeen" | "-lastSeen" | "numberSensors" | "-numberSensors" | "numberDays" | "-numberDays" | "previousAttacks" | "-previousAttacks" | "previousScans" | "-previousScans" | "change" | "-change" | "attempt_credentials" | "-attempt_credentials" | "attempt_login" | "-attempt_login" | "attempt_password" | "-attempt_password" | "attempt_username" | "-attempt_username" | "commands" | "-commands" | "malware_hash" | "-malware_hash" | "malware_site" | "-malware_site" | "malware_type" | "-malware_type" | "src_asn" | "-src_asn" | "src_country" | "-src_country" | "src_ip" | "-src_ip" | "src_port" | "-src_port" | "protocol" | "-protocol" | "sensor" | "-sensor" | "dst_asn" | "-dst_asn" | "dst_country" | "-dst_country" | "dst_ip" | "-dst_ip" | "traffic_type" | "-traffic_type" | "client_version" | "-client_version" | "client_hassh" | "-client_hassh" | "key_fingerprint" | "-key_fingerprint" | "command_line" | "-command_line" | "download_url" | "-download_url" | "command_url" | "-command_url" | "forwarding_target" | "-forwarding_target" | "src_network" | "-src_network" | "script_id" | "-script_id" | "attempt_method" | "-attempt_method" | "honeypot" | "-honeypot" | "tag" | "-tag" | "technique" | "-technique" | "session_stage" | "-session_stage" | "planted_key" | "-planted_key" | "malware_filename" | "-malware_filename" | "event_type" | "-event_type" | "command_pattern" | "-command_pattern" | "forwarding_port" | "-forwarding_port" | "malware_kind" | "-malware_kind" | "malware_architecture" | "-malware_architecture";
                "session-id"?: components["parameters"]["session-id"];
                session?: components["parameters"]["session"];
                commands?: components["parameters"]["commands"];
                "dst-ip"?: components["parameters"]["dst-ip"];
                "dst-port"?: components["parameters"]["dst-port"];
                "dst-asn"?: components["parameters"]["dst-asn"];
                "dst-country"?: components["parameters"]["dst-country"];
                duration?: components["parameters"]["duration"];
                protocol?: components["parameters"]["protocol"];
                sensor?: components["parameters"]["sensor"];
                "src-ip"?: components["parameters"]["src-ip"];
                "src-port"?: components["parameters"]["src-port"];
                "src-asn"?: components["parameters"]["src-asn"];
                "src-country"?: components["parameters"]["src-country"];
                timestamp?: components["parameters"]["timestamp"];
                "traffic-type"?: components["parameters"]["traffic-type"];
                "attempt-id"?: components["parameters"]["attempt-id"];
                "attempt-session"?: components["parameters"]["attempt-session"];
                "attempt-login"?: components["parameters"]["attempt-login"];
                "attempt-credentials"?: components["parameters"]["attempt-credentials"];
                "attempt-username"?: components["parameters"]["attempt-username"];
                "attempt-password"?: components["parameters"]["attempt-password"];
                "malware-id"?: components["parameters"]["malware-id"];
                "malware-session"?: components["parameters"]["malware-session"];
                "malware-hash"?: components["parameters"]["malware-hash"];
                "malware-site"?: components["parameters"]["malware-site"];
                "malware-type"?: components["parameters"]["malware-type"];
                "client-version"?: components["parameters"]["client-version"];
                "client-hassh"?: components["parameters"]["client-hassh"];
                "key-fingerprint"?: components["parameters"]["key-fingerprint"];
                "command-line"?: components["parameters"]["command-line"];
                "download-url"?: components["parameters"]["download-url"];
                "command-url"?: components["parameters"]["command-url"];
                "forwarding-target"?: components["parameters"]["forwarding-target"];
                "src-network"?: components["parameters"]["src-network"];
                "script-id"?: components["parameters"]["script-id"];
                "attempt-method"?: components["parameters"]["attempt-method"];
                honeypot?: components["parameters"]["honeypot"];
                tag?: components["parameters"]["tag"];
                technique?: components["parameters"]["technique"];
                "session-stage"?: components["parameters"]["session-stage"];
                "planted-key"?: components["parameters"]["planted-key"];
                "malware-filename"?: components["parameters"]["malware-filename"];
                "event-type"?: components["parameters"]["event-type"];
                "command-pattern"?: components["parameters"]["command-pattern"];
                "forwarding-port"?: components["parameters"]["forwarding-port"];
                "attempt-count"?: components["parameters"]["attempt-count"];
                "command-count"?: components["parameters"]["command-count"];
                "malware-count"?: components["parameters"]["malware-count"];
                compare?: components["parameters"]["compare"];
                new?: components["parameters"]["new"];
                by?: components["parameters"]["by"];
                "min-attacks"?: components["parameters"]["item-min-attacks"];
                "max-attacks"?: components["parameters"]["max-attacks"];
                format?: components["parameters"]["item-format"];
                escape?: components["parameters"]["escape"];
                "malware-kind"?: components["parameters"]["malware-kind"];
                "malware-architecture"?: components["parameters"]["malware-architecture"];
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    "X-RateLimit-Limit": components["headers"]["X-RateLimit-Limit"];
                    "X-RateLimit-Remaining": components["headers"]["X-RateLimit-Remaining"];
                    "X-RateLimit-Reset": components["headers"]["X-RateLimit-Reset"];
                    ETag: components["headers"]["ETag"];
                    "X-Data-Version": components["headers"]["X-Data-Version"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["TargetPortListResponse"];
                };
            };
            304: components["responses"]["NotModified"];
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            406: components["responses"]["NotAcceptable"];
            429: components["responses"]["TooManyRequests"];
            503: components["responses"]["Unavailable"];
            default: components["responses"]["OtherError"];
        };
    };
    getTargetPort: {
        parameters: {
            query?: {
                start?: components["parameters"]["start"];
                end?: components["parameters"]["end"];
                filter?: components["parameters"]["filter"];
                metrics?: components["parameters"]["metrics"];
            };
            header?: never;
            path: {
                port: number;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    "X-RateLimit-Limit": components["headers"]["X-RateLimit-Limit"];
                    "X-RateLimit-Remaining": components["headers"]["X-RateLimit-Remaining"];
                    "X-RateLimit-Reset": components["headers"]["X-RateLimit-Reset"];
                    ETag: components["headers"]["ETag"];
                    "X-Data-Version": components["headers"]["X-Data-Version"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["TargetPortResponse"];
                };
            };
            304: components["responses"]["NotModified"];
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            404: components["responses"]["NotFound"];
            406: components["responses"]["NotAcceptable"];
            429: components["responses"]["TooManyRequests"];
            503: components["responses"]["Unavailable"];
            default: components["responses"]["OtherError"];
        };
    };
    listTrafficTypes: {
        parameters: {
            query?: {
                type?: "attack" | "scan";
                start?: components["parameters"]["start"];
                end?: components["parameters"]["end"];
                filter?: components["parameters"]["filter"];
                metrics?: components["parameters"]["metrics"];
                top?: components["parameters"]["top"];
                sort?: "traffic_type" | "-traffic_type" | "numberAttacks" | "-numberAttacks" | "numberScans" | "-numberScans" | "numberIps" | "-numberIps" | "numberRecords" | "-numberRecords" | "firstSeen" | "-firstSeen" | "lastSeen" | "-lastSeen" | "numberSensors" | "-numberSensors" | "numberDays" | "-numberDays" | "previousAttacks" | "-previousAttacks" | "previousScans" | "-previousScans" | "change" | "-change" | "attempt_credentials" | "-attempt_credentials" | "attempt_login" | "-attempt_login" | "attempt_password" | "-attempt_password" | "attempt_username" | "-attempt_username" | "commands" | "-commands" | "malware_hash" | "-malware_hash" | "malware_site" | "-malware_site" | "malware_type" | "-malware_type" | "src_asn" | "-src_asn" | "src_country" | "-src_country" | "src_ip" | "-src_ip" | "src_port" | "-src_port" | "protocol" | "-protocol" | "sensor" | "-sensor" | "dst_asn" | "-dst_asn" | "dst_country" | "-dst_country" | "dst_ip" | "-dst_ip" | "dst_port" | "-dst_port" | "client_version" | "-client_version" | "client_hassh" | "-client_hassh" | "key_fingerprint" | "-key_fingerprint" | "command_line" | "-command_line" | "download_url" | "-download_url" | "command_url" | "-command_url" | "forwarding_target" | "-forwarding_target" | "src_network" | "-src_network" | "script_id" | "-script_id" | "attempt_method" | "-attempt_method" | "honeypot" | "-honeypot" | "tag" | "-tag" | "technique" | "-technique" | "session_stage" | "-session_stage" | "planted_key" | "-planted_key" | "malware_filename" | "-malware_filename" | "event_type" | "-event_type" | "command_pattern" | "-command_pattern" | "forwarding_port" | "-forwarding_port" | "malware_kind" | "-malware_kind" | "malware_architecture" | "-malware_architecture";
                "session-id"?: components["parameters"]["session-id"];
                session?: components["parameters"]["session"];
                commands?: components["parameters"]["commands"];
                "dst-ip"?: components["parameters"]["dst-ip"];
                "dst-port"?: components["parameters"]["dst-port"];
                "dst-asn"?: components["parameters"]["dst-asn"];
                "dst-country"?: components["parameters"]["dst-country"];
                duration?: components["parameters"]["duration"];
                protocol?: components["parameters"]["protocol"];
                sensor?: components["parameters"]["sensor"];
                "src-ip"?: components["parameters"]["src-ip"];
                "src-port"?: components["parameters"]["src-port"];
                "src-asn"?: components["parameters"]["src-asn"];
                "src-country"?: components["parameters"]["src-country"];
                timestamp?: components["parameters"]["timestamp"];
                "traffic-type"?: components["parameters"]["traffic-type"];
                "attempt-id"?: components["parameters"]["attempt-id"];
                "attempt-session"?: components["parameters"]["attempt-session"];
                "attempt-login"?: components["parameters"]["attempt-login"];
                "attempt-credentials"?: components["parameters"]["attempt-credentials"];
                "attempt-username"?: components["parameters"]["attempt-username"];
                "attempt-password"?: components["parameters"]["attempt-password"];
                "malware-id"?: components["parameters"]["malware-id"];
                "malware-session"?: components["parameters"]["malware-session"];
                "malware-hash"?: components["parameters"]["malware-hash"];
                "malware-site"?: components["parameters"]["malware-site"];
                "malware-type"?: components["parameters"]["malware-type"];
                "client-version"?: components["parameters"]["client-version"];
                "client-hassh"?: components["parameters"]["client-hassh"];
                "key-fingerprint"?: components["parameters"]["key-fingerprint"];
                "command-line"?: components["parameters"]["command-line"];
                "download-url"?: components["parameters"]["download-url"];
                "command-url"?: components["parameters"]["command-url"];
                "forwarding-target"?: components["parameters"]["forwarding-target"];
                "src-network"?: components["parameters"]["src-network"];
                "script-id"?: components["parameters"]["script-id"];
                "attempt-method"?: components["parameters"]["attempt-method"];
                honeypot?: components["parameters"]["honeypot"];
                tag?: components["parameters"]["tag"];
                technique?: components["parameters"]["technique"];
                "session-stage"?: components["parameters"]["session-stage"];
                "planted-key"?: components["parameters"]["planted-key"];
                "malware-filename"?: components["parameters"]["malware-filename"];
                "event-type"?: components["parameters"]["event-type"];
                "command-pattern"?: components["parameters"]["command-pattern"];
                "forwarding-port"?: components["parameters"]["forwarding-port"];
                "attempt-count"?: components["parameters"]["attempt-count"];
                "command-count"?: components["parameters"]["command-count"];
                "malware-count"?: components["parameters"]["malware-count"];
                compare?: components["parameters"]["compare"];
                new?: components["parameters"]["new"];
                by?: components["parameters"]["by"];
                "min-attacks"?: components["parameters"]["item-min-attacks"];
                "max-attacks"?: components["parameters"]["max-attacks"];
                format?: components["parameters"]["item-format"];
                escape?: components["parameters"]["escape"];
                "malware-kind"?: components["parameters"]["malware-kind"];
                "malware-architecture"?: components["parameters"]["malware-architecture"];
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    "X-RateLimit-Limit": components["headers"]["X-RateLimit-Limit"];
                    "X-RateLimit-Remaining": components["headers"]["X-RateLimit-Remaining"];
                    "X-RateLimit-Reset": components["headers"]["X-RateLimit-Reset"];
                    ETag: components["headers"]["ETag"];
                    "X-Data-Version": components["headers"]["X-Data-Version"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["TrafficTypeListResponse"];
                };
            };
            304: components["responses"]["NotModified"];
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            406: components["responses"]["NotAcceptable"];
            429: components["responses"]["TooManyRequests"];
            503: components["responses"]["Unavailable"];
            default: components["responses"]["OtherError"];
        };
    };
    getTrafficType: {
        parameters: {
            query?: {
                start?: components["parameters"]["start"];
                end?: components["parameters"]["end"];
                filter?: components["parameters"]["filter"];
                metrics?: components["parameters"]["metrics"];
            };
            header?: never;
            path: {
                type: "attack" | "scan";
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    "X-RateLimit-Limit": components["headers"]["X-RateLimit-Limit"];
                    "X-RateLimit-Remaining": components["headers"]["X-RateLimit-Remaining"];
                    "X-RateLimit-Reset": components["headers"]["X-RateLimit-Reset"];
                    ETag: components["headers"]["ETag"];
                    "X-Data-Version": components["headers"]["X-Data-Version"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["TrafficTypeResponse"];
                };
            };
            304: components["responses"]["NotModified"];
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            404: components["responses"]["NotFound"];
            406: components["responses"]["NotAcceptable"];
            429: components["responses"]["TooManyRequests"];
            503: components["responses"]["Unavailable"];
            default: components["responses"]["OtherError"];
        };
    };
    listClientVersions: {
        parameters: {
            query?: {
                version?: string;
                start?: components["parameters"]["start"];
                end?: components["parameters"]["end"];
                filter?: components["parameters"]["filter"];
                metrics?: components["parameters"]["metrics"];
                top?: components["parameters"]["top"];
                sort?: "client_version" | "-client_version" | "numberAttacks" | "-numberAttacks" | "numberScans" | "-numberScans" | "numberIps" | "-numberIps" | "numberRecords" | "-numberRecords" | "firstSeen" | "-firstSeen" | "lastSeen" | "-lastSeen" | "numberSensors" | "-numberSensors" | "numberDays" | "-numberDays" | "previousAttacks" | "-previousAttacks" | "previousScans" | "-previousScans" | "change" | "-change" | "attempt_credentials" | "-attempt_credentials" | "attempt_login" | "-attempt_login" | "attempt_password" | "-attempt_password" | "attempt_username" | "-attempt_username" | "commands" | "-commands" | "malware_hash" | "-malware_hash" | "malware_site" | "-malware_site" | "malware_type" | "-malware_type" | "src_asn" | "-src_asn" | "src_country" | "-src_country" | "src_ip" | "-src_ip" | "src_port" | "-src_port" | "protocol" | "-protocol" | "sensor" | "-sensor" | "dst_asn" | "-dst_asn" | "dst_country" | "-dst_country" | "dst_ip" | "-dst_ip" | "dst_port" | "-dst_port" | "traffic_type" | "-traffic_type" | "client_hassh" | "-client_hassh" | "key_fingerprint" | "-key_fingerprint" | "command_line" | "-command_line" | "download_url" | "-download_url" | "command_url" | "-command_url" | "forwarding_target" | "-forwarding_target" | "src_network" | "-src_network" | "script_id" | "-script_id" | "attempt_method" | "-attempt_method" | "honeypot" | "-honeypot" | "tag" | "-tag" | "technique" | "-technique" | "session_stage" | "-session_stage" | "planted_key" | "-planted_key" | "malware_filename" | "-malware_filename" | "event_type" | "-event_type" | "command_pattern" | "-command_pattern" | "forwarding_port" | "-forwarding_port" | "malware_kind" | "-malware_kind" | "malware_architecture" | "-malware_architecture";
                "session-id"?: components["parameters"]["session-id"];
                session?: components["parameters"]["session"];
                commands?: components["parameters"]["commands"];
                "dst-ip"?: components["parameters"]["dst-ip"];
                "dst-port"?: components["parameters"]["dst-port"];
                "dst-asn"?: components["parameters"]["dst-asn"];
                "dst-country"?: components["parameters"]["dst-country"];
                duration?: components["parameters"]["duration"];
                protocol?: components["parameters"]["protocol"];
                sensor?: components["parameters"]["sensor"];
                "src-ip"?: components["parameters"]["src-ip"];
                "src-port"?: components["parameters"]["src-port"];
                "src-asn"?: components["parameters"]["src-asn"];
                "src-country"?: components["parameters"]["src-country"];
                timestamp?: components["parameters"]["timestamp"];
                "traffic-type"?: components["parameters"]["traffic-type"];
                "attempt-id"?: components["parameters"]["attempt-id"];
                "attempt-session"?: components["parameters"]["attempt-session"];
                "attempt-login"?: components["parameters"]["attempt-login"];
                "attempt-credentials"?: components["parameters"]["attempt-credentials"];
                "attempt-username"?: components["parameters"]["attempt-username"];
                "attempt-password"?: components["parameters"]["attempt-password"];
                "malware-id"?: components["parameters"]["malware-id"];
                "malware-session"?: components["parameters"]["malware-session"];
                "malware-hash"?: components["parameters"]["malware-hash"];
                "malware-site"?: components["parameters"]["malware-site"];
                "malware-type"?: components["parameters"]["malware-type"];
                "client-version"?: components["parameters"]["client-version"];
                "client-hassh"?: components["parameters"]["client-hassh"];
                "key-fingerprint"?: components["parameters"]["key-fingerprint"];
                "command-line"?: components["parameters"]["command-line"];
                "download-url"?: components["parameters"]["download-url"];
                "command-url"?: components["parameters"]["command-url"];
                "forwarding-target"?: components["parameters"]["forwarding-target"];
                "src-network"?: components["parameters"]["src-network"];
                "script-id"?: components["parameters"]["script-id"];
                "attempt-method"?: components["parameters"]["attempt-method"];
                honeypot?: components["parameters"]["honeypot"];
                tag?: components["parameters"]["tag"];
                technique?: components["parameters"]["technique"];
                "session-stage"?: components["parameters"]["session-stage"];
                "planted-key"?: components["parameters"]["planted-key"];
                "malware-filename"?: components["parameters"]["malware-filename"];
                "event-type"?: components["parameters"]["event-type"];
                "command-pattern"?: components["parameters"]["command-pattern"];
                "forwarding-port"?: components["parameters"]["forwarding-port"];
                "attempt-count"?: components["parameters"]["attempt-count"];
                "command-count"?: components["parameters"]["command-count"];
                "malware-count"?: components["parameters"]["malware-count"];
                compare?: components["parameters"]["compare"];
                new?: components["parameters"]["new"];
                by?: components["parameters"]["by"];
                "min-attacks"?: components["parameters"]["item-min-attacks"];
                "max-attacks"?: components["parameters"]["max-attacks"];
                format?: components["parameters"]["item-format"];
                escape?: components["parameters"]["escape"];
                "malware-kind"?: components["parameters"]["malware-kind"];
                "malware-architecture"?: components["parameters"]["malware-architecture"];
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    "X-RateLimit-Limit": components["headers"]["X-RateLimit-Limit"];
                    "X-RateLimit-Remaining": components["headers"]["X-RateLimit-Remaining"];
                    "X-RateLimit-Reset": components["headers"]["X-RateLimit-Reset"];
                    ETag: components["headers"]["ETag"];
                    "X-Data-Version": components["headers"]["X-Data-Version"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ClientVersionListResponse"];
                };
            };
            304: components["responses"]["NotModified"];
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            406: components["responses"]["NotAcceptable"];
            429: components["responses"]["TooManyRequests"];
            503: components["responses"]["Unavailable"];
            default: components["responses"]["OtherError"];
        };
    };
    getClientVersion: {
        parameters: {
            query?: {
                start?: components["parameters"]["start"];
                end?: components["parameters"]["end"];
                filter?: components["parameters"]["filter"];
                metrics?: components["parameters"]["metrics"];
            };
            header?: never;
            path: {
                version: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    "X-RateLimit-Limit": components["headers"]["X-RateLimit-Limit"];
                    "X-RateLimit-Remaining": components["headers"]["X-RateLimit-Remaining"];
                    "X-RateLimit-Reset": components["headers"]["X-RateLimit-Reset"];
                    ETag: components["headers"]["ETag"];
                    "X-Data-Version": components["headers"]["X-Data-Version"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ClientVersionResponse"];
                };
            };
            304: components["responses"]["NotModified"];
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            404: components["responses"]["NotFound"];
            406: components["responses"]["NotAcceptable"];
            429: components["responses"]["TooManyRequests"];
            503: components["responses"]["Unavailable"];
            default: components["responses"]["OtherError"];
        };
    };
    listClientHasshes: {
        parameters: {
            query?: {
                hassh?: string;
                start?: components["parameters"]["start"];
                end?: components["parameters"]["end"];
                filter?: components["parameters"]["filter"];
                metrics?: components["parameters"]["metrics"];
                top?: components["parameters"]["top"];
                sort?: "client_hassh" | "-client_hassh" | "numberAttacks" | "-numberAttacks" | "numberScans" | "-numberScans" | "numberIps" | "-numberIps" | "numberRecords" | "-numberRecords" | "firstSeen" | "-firstSeen" | "lastSeen" | "-lastSeen" | "numberSensors" | "-numberSensors" | "numberDays" | "-numberDays" | "previousAttacks" | "-previousAttacks" | "previousScans" | "-previousScans" | "change" | "-change" | "attempt_credentials" | "-attempt_credentials" | "attempt_login" | "-attempt_login" | "attempt_password" | "-attempt_password" | "attempt_username" | "-attempt_username" | "commands" | "-commands" | "malware_hash" | "-malware_hash" | "malware_site" | "-malware_site" | "malware_type" | "-malware_type" | "src_asn" | "-src_asn" | "src_country" | "-src_country" | "src_ip" | "-src_ip" | "src_port" | "-src_port" | "protocol" | "-protocol" | "sensor" | "-sensor" | "dst_asn" | "-dst_asn" | "dst_country" | "-dst_country" | "dst_ip" | "-dst_ip" | "dst_port" | "-dst_port" | "traffic_type" | "-traffic_type" | "client_version" | "-client_version" | "key_fingerprint" | "-key_fingerprint" | "command_line" | "-command_line" | "download_url" | "-download_url" | "command_url" | "-command_url" | "forwarding_target" | "-forwarding_target" | "src_network" | "-src_network" | "script_id" | "-script_id" | "attempt_method" | "-attempt_method" | "honeypot" | "-honeypot" | "tag" | "-tag" | "technique" | "-technique" | "session_stage" | "-session_stage" | "planted_key" | "-planted_key" | "malware_filename" | "-malware_filename" | "event_type" | "-event_type" | "command_pattern" | "-command_pattern" | "forwarding_port" | "-forwarding_port" | "malware_kind" | "-malware_kind" | "malware_architecture" | "-malware_architecture";
                "session-id"?: components["parameters"]["session-id"];
                session?: components["parameters"]["session"];
                commands?: components["parameters"]["commands"];
                "dst-ip"?: components["parameters"]["dst-ip"];
                "dst-port"?: components["parameters"]["dst-port"];
                "dst-asn"?: components["parameters"]["dst-asn"];
                "dst-country"?: components["parameters"]["dst-country"];
                duration?: components["parameters"]["duration"];
                protocol?: components["parameters"]["protocol"];
                sensor?: components["parameters"]["sensor"];
                "src-ip"?: components["parameters"]["src-ip"];
                "src-port"?: components["parameters"]["src-port"];
                "src-asn"?: components["parameters"]["src-asn"];
                "src-country"?: components["parameters"]["src-country"];
                timestamp?: components["parameters"]["timestamp"];
                "traffic-type"?: components["parameters"]["traffic-type"];
                "attempt-id"?: components["parameters"]["attempt-id"];
                "attempt-session"?: components["parameters"]["attempt-session"];
                "attempt-login"?: components["parameters"]["attempt-login"];
                "attempt-credentials"?: components["parameters"]["attempt-credentials"];
                "attempt-username"?: components["parameters"]["attempt-username"];
                "attempt-password"?: components["parameters"]["attempt-password"];
                "malware-id"?: components["parameters"]["malware-id"];
                "malware-session"?: components["parameters"]["malware-session"];
                "malware-hash"?: components["parameters"]["malware-hash"];
                "malware-site"?: components["parameters"]["malware-site"];
                "malware-type"?: components["parameters"]["malware-type"];
                "client-version"?: components["parameters"]["client-version"];
                "client-hassh"?: components["parameters"]["client-hassh"];
                "key-fingerprint"?: components["parameters"]["key-fingerprint"];
                "command-line"?: components["parameters"]["command-line"];
                "download-url"?: components["parameters"]["download-url"];
                "command-url"?: components["parameters"]["command-url"];
                "forwarding-target"?: components["parameters"]["forwarding-target"];
                "src-network"?: components["parameters"]["src-network"];
                "script-id"?: components["parameters"]["script-id"];
                "attempt-method"?: components["parameters"]["attempt-method"];
                honeypot?: components["parameters"]["honeypot"];
                tag?: components["parameters"]["tag"];
                technique?: components["parameters"]["technique"];
                "session-stage"?: components["parameters"]["session-stage"];
                "planted-key"?: components["parameters"]["planted-key"];
                "malware-filename"?: components["parameters"]["malware-filename"];
                "event-type"?: components["parameters"]["event-type"];
                "command-pattern"?: components["parameters"]["command-pattern"];
                "forwarding-port"?: components["parameters"]["forwarding-port"];
                "attempt-count"?: components["parameters"]["attempt-count"];
                "command-count"?: components["parameters"]["command-count"];
                "malware-count"?: components["parameters"]["malware-count"];
                compare?: components["parameters"]["compare"];
                new?: components["parameters"]["new"];
                by?: components["parameters"]["by"];
                "min-attacks"?: components["parameters"]["item-min-attacks"];
                "max-attacks"?: components["parameters"]["max-attacks"];
                format?: components["parameters"]["item-format"];
                escape?: components["parameters"]["escape"];
                "malware-kind"?: components["parameters"]["malware-kind"];
                "malware-architecture"?: components["parameters"]["malware-architecture"];
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    "X-RateLimit-Limit": components["headers"]["X-RateLimit-Limit"];
                    "X-RateLimit-Remaining": components["headers"]["X-RateLimit-Remaining"];
                    "X-RateLimit-Reset": components["headers"]["X-RateLimit-Reset"];
                    ETag: components["headers"]["ETag"];
                    "X-Data-Version": components["headers"]["X-Data-Version"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ClientHasshListResponse"];
                };
            };
            304: components["responses"]["NotModified"];
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            406: components["responses"]["NotAcceptable"];
            429: components["responses"]["TooManyRequests"];
            503: components["responses"]["Unavailable"];
            default: components["responses"]["OtherError"];
        };
    };
    getClientHassh: {
        parameters: {
            query?: {
                start?: components["parameters"]["start"];
                end?: components["parameters"]["end"];
                filter?: components["parameters"]["filter"];
                metrics?: components["parameters"]["metrics"];
            };
            header?: never;
            path: {
                hassh: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    "X-RateLimit-Limit": components["headers"]["X-RateLimit-Limit"];
                    "X-RateLimit-Remaining": components["headers"]["X-RateLimit-Remaining"];
                    "X-RateLimit-Reset": components["headers"]["X-RateLimit-Reset"];
                    ETag: components["headers"]["ETag"];
                    "X-Data-Version": components["headers"]["X-Data-Version"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ClientHasshResponse"];
                };
            };
            304: components["responses"]["NotModified"];
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            404: components["responses"]["NotFound"];
            406: components["responses"]["NotAcceptable"];
            429: components["responses"]["TooManyRequests"];
            503: components["responses"]["Unavailable"];
            default: components["responses"]["OtherError"];
        };
    };
    listPublicKeys: {
        parameters: {
            query?: {
                fingerprint?: string;
                start?: components["parameters"]["start"];
                end?: components["parameters"]["end"];
                filter?: components["parameters"]["filter"];
                metrics?: components["parameters"]["metrics"];
                top?: components["parameters"]["top"];
                sort?: "key_fingerprint" | "-key_fingerprint" | "numberAttacks" | "-numberAttacks" | "numberScans" | "-numberScans" | "numberIps" | "-numberIps" | "numberRecords" | "-numberRecords" | "firstSeen" | "-firstSeen" | "lastSeen" | "-lastSeen" | "numberSensors" | "-numberSensors" | "numberDays" | "-numberDays" | "previousAttacks" | "-previousAttacks" | "previousScans" | "-previousScans" | "change" | "-change" | "attempt_credentials" | "-attempt_credentials" | "attempt_login" | "-attempt_login" | "attempt_password" | "-attempt_password" | "attempt_username" | "-attempt_username" | "commands" | "-commands" | "malware_hash" | "-malware_hash" | "malware_site" | "-malware_site" | "malware_type" | "-malware_type" | "src_asn" | "-src_asn" | "src_country" | "-src_country" | "src_ip" | "-src_ip" | "src_port" | "-src_port" | "protocol" | "-protocol" | "sensor" | "-sensor" | "dst_asn" | "-dst_asn" | "dst_country" | "-dst_country" | "dst_ip" | "-dst_ip" | "dst_port" | "-dst_port" | "traffic_type" | "-traffic_type" | "client_version" | "-client_version" | "client_hassh" | "-client_hassh" | "command_line" | "-command_line" | "download_url" | "-download_url" | "command_url" | "-command_url" | "forwarding_target" | "-forwarding_target" | "src_network" | "-src_network" | "script_id" | "-script_id" | "attempt_method" | "-attempt_method" | "honeypot" | "-honeypot" | "tag" | "-tag" | "technique" | "-technique" | "session_stage" | "-session_stage" | "planted_key" | "-planted_key" | "malware_filename" | "-malware_filename" | "event_type" | "-event_type" | "command_pattern" | "-command_pattern" | "forwarding_port" | "-forwarding_port" | "malware_kind" | "-malware_kind" | "malware_architecture" | "-malware_architecture";
                "session-id"?: components["parameters"]["session-id"];
                session?: components["parameters"]["session"];
                commands?: components["parameters"]["commands"];
                "dst-ip"?: components["parameters"]["dst-ip"];
                "dst-port"?: components["parameters"]["dst-port"];
                "dst-asn"?: components["parameters"]["dst-asn"];
                "dst-country"?: components["parameters"]["dst-country"];
                duration?: components["parameters"]["duration"];
                protocol?: components["parameters"]["protocol"];
                sensor?: components["parameters"]["sensor"];
                "src-ip"?: components["parameters"]["src-ip"];
                "src-port"?: components["parameters"]["src-port"];
                "src-asn"?: components["parameters"]["src-asn"];
                "src-country"?: components["parameters"]["src-country"];
                timestamp?: components["parameters"]["timestamp"];
                "traffic-type"?: components["parameters"]["traffic-type"];
                "attempt-id"?: components["parameters"]["attempt-id"];
                "attempt-session"?: components["parameters"]["attempt-session"];
                "attempt-login"?: components["parameters"]["attempt-login"];
                "attempt-credentials"?: components["parameters"]["attempt-credentials"];
                "attempt-username"?: components["parameters"]["attempt-username"];
                "attempt-password"?: components["parameters"]["attempt-password"];
                "malware-id"?: components["parameters"]["malware-id"];
                "malware-session"?: components["parameters"]["malware-session"];
                "malware-hash"?: components["parameters"]["malware-hash"];
                "malware-site"?: components["parameters"]["malware-site"];
                "malware-type"?: components["parameters"]["malware-type"];
                "client-version"?: components["parameters"]["client-version"];
                "client-hassh"?: components["parameters"]["client-hassh"];
                "key-fingerprint"?: components["parameters"]["key-fingerprint"];
                "command-line"?: components["parameters"]["command-line"];
                "download-url"?: components["parameters"]["download-url"];
                "command-url"?: components["parameters"]["command-url"];
                "forwarding-target"?: components["parameters"]["forwarding-target"];
                "src-network"?: components["parameters"]["src-network"];
                "script-id"?: components["parameters"]["script-id"];
                "attempt-method"?: components["parameters"]["attempt-method"];
                honeypot?: components["parameters"]["honeypot"];
                tag?: components["parameters"]["tag"];
                technique?: components["parameters"]["technique"];
                "session-stage"?: components["parameters"]["session-stage"];
                "planted-key"?: components["parameters"]["planted-key"];
                "malware-filename"?: components["parameters"]["malware-filename"];
                "event-type"?: components["parameters"]["event-type"];
                "command-pattern"?: components["parameters"]["command-pattern"];
                "forwarding-port"?: components["parameters"]["forwarding-port"];
                "attempt-count"?: components["parameters"]["attempt-count"];
                "command-count"?: components["parameters"]["command-count"];
                "malware-count"?: components["parameters"]["malware-count"];
                compare?: components["parameters"]["compare"];
                new?: components["parameters"]["new"];
                by?: components["parameters"]["by"];
                "min-attacks"?: components["parameters"]["item-min-attacks"];
                "max-attacks"?: components["parameters"]["max-attacks"];
                format?: components["parameters"]["item-format"];
                escape?: components["parameters"]["escape"];
                "malware-kind"?: components["parameters"]["malware-kind"];
                "malware-architecture"?: components["parameters"]["malware-architecture"];
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    "X-RateLimit-Limit": components["headers"]["X-RateLimit-Limit"];
                    "X-RateLimit-Remaining": components["headers"]["X-RateLimit-Remaining"];
                    "X-RateLimit-Reset": components["headers"]["X-RateLimit-Reset"];
                    ETag: components["headers"]["ETag"];
                    "X-Data-Version": components["headers"]["X-Data-Version"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["PublicKeyListResponse"];
                };
            };
            304: components["responses"]["NotModified"];
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            406: components["responses"]["NotAcceptable"];
            429: components["responses"]["TooManyRequests"];
            503: components["responses"]["Unavailable"];
            default: components["responses"]["OtherError"];
        };
    };
    getPublicKey: {
        parameters: {
            query?: {
                start?: components["parameters"]["start"];
                end?: components["parameters"]["end"];
                filter?: components["parameters"]["filter"];
                metrics?: components["parameters"]["metrics"];
            };
            header?: never;
            path: {
                fingerprint: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    "X-RateLimit-Limit": components["headers"]["X-RateLimit-Limit"];
                    "X-RateLimit-Remaining": components["headers"]["X-RateLimit-Remaining"];
                    "X-RateLimit-Reset": components["headers"]["X-RateLimit-Reset"];
                    ETag: components["headers"]["ETag"];
                    "X-Data-Version": components["headers"]["X-Data-Version"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["PublicKeyResponse"];
                };
            };
            304: components["responses"]["NotModified"];
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            404: components["responses"]["NotFound"];
            406: components["responses"]["NotAcceptable"];
            429: components["responses"]["TooManyRequests"];
            503: components["responses"]["Unavailable"];
            default: components["responses"]["OtherError"];
        };
    };
    listCommandLines: {
        parameters: {
            query?: {
                line?: string;
                start?: components["parameters"]["start"];
                end?: components["parameters"]["end"];
                filter?: components["parameters"]["filter"];
                metrics?: components["parameters"]["metrics"];
                top?: components["parameters"]["top"];
                sort?: "command_line" | "-command_line" | "numberAttacks" | "-numberAttacks" | "numberScans" | "-numberScans" | "numberIps" | "-numberIps" | "numberRecords" | "-numberRecords" | "firstSeen" | "-firstSeen" | "lastSeen" | "-lastSeen" | "numberSensors" | "-numberSensors" | "numberDays" | "-numberDays" | "previousAttacks" | "-previousAttacks" | "previousScans" | "-previousScans" | "change" | "-change" | "attempt_credentials" | "-attempt_credentials" | "attempt_login" | "-attempt_login" | "attempt_password" | "-attempt_password" | "attempt_username" | "-attempt_username" | "commands" | "-commands" | "malware_hash" | "-malware_hash" | "malware_site" | "-malware_site" | "malware_type" | "-malware_type" | "src_asn" | "-src_asn" | "src_country" | "-src_country" | "src_ip" | "-src_ip" | "src_port" | "-src_port" | "protocol" | "-protocol" | "sensor" | "-sensor" | "dst_asn" | "-dst_asn" | "dst_country" | "-dst_country" | "dst_ip" | "-dst_ip" | "dst_port" | "-dst_port" | "traffic_type" | "-traffic_type" | "client_version" | "-client_version" | "client_hassh" | "-client_hassh" | "key_fingerprint" | "-key_fingerprint" | "download_url" | "-download_url" | "command_url" | "-command_url" | "forwarding_target" | "-forwarding_target" | "src_network" | "-src_network" | "script_id" | "-script_id" | "attempt_method" | "-attempt_method" | "honeypot" | "-honeypot" | "tag" | "-tag" | "technique" | "-technique" | "session_stage" | "-session_stage" | "planted_key" | "-planted_key" | "malware_filename" | "-malware_filename" | "event_type" | "-event_type" | "command_pattern" | "-command_pattern" | "forwarding_port" | "-forwarding_port" | "malware_kind" | "-malware_kind" | "malware_architecture" | "-malware_architecture";
                "session-id"?: components["parameters"]["session-id"];
                session?: components["parameters"]["session"];
                commands?: components["parameters"]["commands"];
                "dst-ip"?: components["parameters"]["dst-ip"];
                "dst-port"?: components["parameters"]["dst-port"];
                "dst-asn"?: components["parameters"]["dst-asn"];
                "dst-country"?: components["parameters"]["dst-country"];
                duration?: components["parameters"]["duration"];
                protocol?: components["parameters"]["protocol"];
                sensor?: components["parameters"]["sensor"];
                "src-ip"?: components["parameters"]["src-ip"];
                "src-port"?: components["parameters"]["src-port"];
                "src-asn"?: components["parameters"]["src-asn"];
                "src-country"?: components["parameters"]["src-country"];
                timestamp?: components["parameters"]["timestamp"];
                "traffic-type"?: components["parameters"]["traffic-type"];
                "attempt-id"?: components["parameters"]["attempt-id"];
                "attempt-session"?: components["parameters"]["attempt-session"];
                "attempt-login"?: components["parameters"]["attempt-login"];
                "attempt-credentials"?: components["parameters"]["attempt-credentials"];
                "attempt-username"?: components["parameters"]["attempt-username"];
                "attempt-password"?: components["parameters"]["attempt-password"];
                "malware-id"?: components["parameters"]["malware-id"];
                "malware-session"?: components["parameters"]["malware-session"];
                "malware-hash"?: components["parameters"]["malware-hash"];
                "malware-site"?: components["parameters"]["malware-site"];
                "malware-type"?: components["parameters"]["malware-type"];
                "client-version"?: components["parameters"]["client-version"];
                "client-hassh"?: components["parameters"]["client-hassh"];
                "key-fingerprint"?: components["parameters"]["key-fingerprint"];
                "command-line"?: components["parameters"]["command-line"];
                "download-url"?: components["parameters"]["download-url"];
                "command-url"?: components["parameters"]["command-url"];
                "forwarding-target"?: components["parameters"]["forwarding-target"];
                "src-network"?: components["parameters"]["src-network"];
                "script-id"?: components["parameters"]["script-id"];
                "attempt-method"?: components["parameters"]["attempt-method"];
                honeypot?: components["parameters"]["honeypot"];
                tag?: components["parameters"]["tag"];
                technique?: components["parameters"]["technique"];
                "session-stage"?: components["parameters"]["session-stage"];
                "planted-key"?: components["parameters"]["planted-key"];
                "malware-filename"?: components["parameters"]["malware-filename"];
                "event-type"?: components["parameters"]["event-type"];
                "command-pattern"?: components["parameters"]["command-pattern"];
                "forwarding-port"?: components["parameters"]["forwarding-port"];
                "attempt-count"?: components["parameters"]["attempt-count"];
                "command-count"?: components["parameters"]["command-count"];
                "malware-count"?: components["parameters"]["malware-count"];
                compare?: components["parameters"]["compare"];
                new?: components["parameters"]["new"];
                by?: components["parameters"]["by"];
                "min-attacks"?: components["parameters"]["item-min-attacks"];
                "max-attacks"?: components["parameters"]["max-attacks"];
                format?: components["parameters"]["item-format"];
                escape?: components["parameters"]["escape"];
                "malware-kind"?: components["parameters"]["malware-kind"];
                "malware-architecture"?: components["parameters"]["malware-architecture"];
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    "X-RateLimit-Limit": components["headers"]["X-RateLimit-Limit"];
                    "X-RateLimit-Remaining": components["headers"]["X-RateLimit-Remaining"];
                    "X-RateLimit-Reset": components["headers"]["X-RateLimit-Reset"];
                    ETag: components["headers"]["ETag"];
                    "X-Data-Version": components["headers"]["X-Data-Version"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["CommandLineListResponse"];
                };
            };
            304: components["responses"]["NotModified"];
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            406: components["responses"]["NotAcceptable"];
            429: components["responses"]["TooManyRequests"];
            503: components["responses"]["Unavailable"];
            default: components["responses"]["OtherError"];
        };
    };
    getCommandLine: {
        parameters: {
            query?: {
                start?: components["parameters"]["start"];
                end?: components["parameters"]["end"];
                filter?: components["parameters"]["filter"];
                metrics?: components["parameters"]["metrics"];
            };
            header?: never;
            path: {
                line: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    "X-RateLimit-Limit": components["headers"]["X-RateLimit-Limit"];
                    "X-RateLimit-Remaining": components["headers"]["X-RateLimit-Remaining"];
                    "X-RateLimit-Reset": components["headers"]["X-RateLimit-Reset"];
                    ETag: components["headers"]["ETag"];
                    "X-Data-Version": components["headers"]["X-Data-Version"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["CommandLineResponse"];
                };
            };
            304: components["responses"]["NotModified"];
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            404: components["responses"]["NotFound"];
            406: components["responses"]["NotAcceptable"];
            429: components["responses"]["TooManyRequests"];
            503: components["responses"]["Unavailable"];
            default: components["responses"]["OtherError"];
        };
    };
    listDownloadUrls: {
        parameters: {
            query?: {
                url?: string;
                start?: components["parameters"]["start"];
                end?: components["parameters"]["end"];
                filter?: components["parameters"]["filter"];
                metrics?: components["parameters"]["metrics"];
                top?: components["parameters"]["top"];
                sort?: "download_url" | "-download_url" | "numberAttacks" | "-numberAttacks" | "numberScans" | "-numberScans" | "numberIps" | "-numberIps" | "numberRecords" | "-numberRecords" | "firstSeen" | "-firstSeen" | "lastSeen" | "-lastSeen" | "numberSensors" | "-numberSensors" | "numberDays" | "-numberDays" | "previousAttacks" | "-previousAttacks" | "previousScans" | "-previousScans" | "change" | "-change" | "attempt_credentials" | "-attempt_credentials" | "attempt_login" | "-attempt_login" | "attempt_password" | "-attempt_password" | "attempt_username" | "-attempt_username" | "commands" | "-commands" | "malware_hash" | "-malware_hash" | "malware_site" | "-malware_site" | "malware_type" | "-malware_type" | "src_asn" | "-src_asn" | "src_country" | "-src_country" | "src_ip" | "-src_ip" | "src_port" | "-src_port" | "protocol" | "-protocol" | "sensor" | "-sensor" | "dst_asn" | "-dst_asn" | "dst_country" | "-dst_country" | "dst_ip" | "-dst_ip" | "dst_port" | "-dst_port" | "traffic_type" | "-traffic_type" | "client_version" | "-client_version" | "client_hassh" | "-client_hassh" | "key_fingerprint" | "-key_fingerprint" | "command_line" | "-command_line" | "command_url" | "-command_url" | "forwarding_target" | "-forwarding_target" | "src_network" | "-src_network" | "script_id" | "-script_id" | "attempt_method" | "-attempt_method" | "honeypot" | "-honeypot" | "tag" | "-tag" | "technique" | "-technique" | "session_stage" | "-session_stage" | "planted_key" | "-planted_key" | "malware_filename" | "-malware_filename" | "event_type" | "-event_type" | "command_pattern" | "-command_pattern" | "forwarding_port" | "-forwarding_port" | "malware_kind" | "-malware_kind" | "malware_architecture" | "-malware_architecture";
                "session-id"?: components["parameters"]["session-id"];
                session?: components["parameters"]["session"];
                commands?: components["parameters"]["commands"];
                "dst-ip"?: components["parameters"]["dst-ip"];
                "dst-port"?: components["parameters"]["dst-port"];
                "dst-asn"?: components["parameters"]["dst-asn"];
                "dst-country"?: components["parameters"]["dst-country"];
                duration?: components["parameters"]["duration"];
                protocol?: components["parameters"]["protocol"];
                sensor?: components["parameters"]["sensor"];
                "src-ip"?: components["parameters"]["src-ip"];
                "src-port"?: components["parameters"]["src-port"];
                "src-asn"?: components["parameters"]["src-asn"];
                "src-country"?: components["parameters"]["src-country"];
                timestamp?: components["parameters"]["timestamp"];
                "traffic-type"?: components["parameters"]["traffic-type"];
                "attempt-id"?: components["parameters"]["attempt-id"];
                "attempt-session"?: components["parameters"]["attempt-session"];
                "attempt-login"?: components["parameters"]["attempt-login"];
                "attempt-credentials"?: components["parameters"]["attempt-credentials"];
                "attempt-username"?: components["parameters"]["attempt-username"];
                "attempt-password"?: components["parameters"]["attempt-password"];
                "malware-id"?: components["parameters"]["malware-id"];
                "malware-session"?: components["parameters"]["malware-session"];
                "malware-hash"?: components["parameters"]["malware-hash"];
                "malware-site"?: components["parameters"]["malware-site"];
                "malware-type"?: components["parameters"]["malware-type"];
                "client-version"?: components["parameters"]["client-version"];
                "client-hassh"?: components["parameters"]["client-hassh"];
                "key-fingerprint"?: components["parameters"]["key-fingerprint"];
                "command-line"?: components["parameters"]["command-line"];
                "download-url"?: components["parameters"]["download-url"];
                "command-url"?: components["parameters"]["command-url"];
                "forwarding-target"?: components["parameters"]["forwarding-target"];
                "src-network"?: components["parameters"]["src-network"];
                "script-id"?: components["parameters"]["script-id"];
                "attempt-method"?: components["parameters"]["attempt-method"];
                honeypot?: components["parameters"]["honeypot"];
                tag?: components["parameters"]["tag"];
                technique?: components["parameters"]["technique"];
                "session-stage"?: components["parameters"]["session-stage"];
                "planted-key"?: components["parameters"]["planted-key"];
                "malware-filename"?: components["parameters"]["malware-filename"];
                "event-type"?: components["parameters"]["event-type"];
                "command-pattern"?: components["parameters"]["command-pattern"];
                "forwarding-port"?: components["parameters"]["forwarding-port"];
                "attempt-count"?: components["parameters"]["attempt-count"];
                "command-count"?: components["parameters"]["command-count"];
                "malware-count"?: components["parameters"]["malware-count"];
                compare?: components["parameters"]["compare"];
                new?: components["parameters"]["new"];
                by?: components["parameters"]["by"];
                "min-attacks"?: components["parameters"]["item-min-attacks"];
                "max-attacks"?: components["parameters"]["max-attacks"];
                format?: components["parameters"]["item-format"];
                escape?: components["parameters"]["escape"];
                "malware-kind"?: components["parameters"]["malware-kind"];
                "malware-architecture"?: components["parameters"]["malware-architecture"];
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    "X-RateLimit-Limit": components["headers"]["X-RateLimit-Limit"];
                    "X-RateLimit-Remaining": components["headers"]["X-RateLimit-Remaining"];
                    "X-RateLimit-Reset": components["headers"]["X-RateLimit-Reset"];
                    ETag: components["headers"]["ETag"];
                    "X-Data-Version": components["headers"]["X-Data-Version"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["DownloadUrlListResponse"];
                };
            };
            304: components["responses"]["NotModified"];
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            406: components["responses"]["NotAcceptable"];
            429: components["responses"]["TooManyRequests"];
            503: components["responses"]["Unavailable"];
            default: components["responses"]["OtherError"];
        };
    };
    getDownloadUrl: {
        parameters: {
            query?: {
                start?: components["parameters"]["start"];
                end?: components["parameters"]["end"];
                filter?: components["parameters"]["filter"];
                metrics?: components["parameters"]["metrics"];
            };
            header?: never;
            path: {
                url: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    "X-RateLimit-Limit": components["headers"]["X-RateLimit-Limit"];
                    "X-RateLimit-Remaining": components["headers"]["X-RateLimit-Remaining"];
                    "X-RateLimit-Reset": components["headers"]["X-RateLimit-Reset"];
                    ETag: components["headers"]["ETag"];
                    "X-Data-Version": components["headers"]["X-Data-Version"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["DownloadUrlResponse"];
                };
            };
            304: components["responses"]["NotModified"];
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            404: components["responses"]["NotFound"];
            406: components["responses"]["NotAcceptable"];
            429: components["responses"]["TooManyRequests"];
            503: components["responses"]["Unavailable"];
            default: components["responses"]["OtherError"];
        };
    };
    listCommandUrls: {
        parameters: {
            query?: {
                url?: string;
                start?: components["parameters"]["start"];
                end?: components["parameters"]["end"];
                filter?: components["parameters"]["filter"];
                metrics?: components["parameters"]["metrics"];
                top?: components["parameters"]["top"];
                sort?: "command_url" | "-command_url" | "numberAttacks" | "-numberAttacks" | "numberScans" | "-numberScans" | "numberIps" | "-numberIps" | "numberRecords" | "-numberRecords" | "firstSeen" | "-firstSeen" | "lastSeen" | "-lastSeen" | "numberSensors" | "-numberSensors" | "numberDays" | "-numberDays" | "previousAttacks" | "-previousAttacks" | "previousScans" | "-previousScans" | "change" | "-change" | "attempt_credentials" | "-attempt_credentials" | "attempt_login" | "-attempt_login" | "attempt_password" | "-attempt_password" | "attempt_username" | "-attempt_username" | "commands" | "-commands" | "malware_hash" | "-malware_hash" | "malware_site" | "-malware_site" | "malware_type" | "-malware_type" | "src_asn" | "-src_asn" | "src_country" | "-src_country" | "src_ip" | "-src_ip" | "src_port" | "-src_port" | "protocol" | "-protocol" | "sensor" | "-sensor" | "dst_asn" | "-dst_asn" | "dst_country" | "-dst_country" | "dst_ip" | "-dst_ip" | "dst_port" | "-dst_port" | "traffic_type" | "-traffic_type" | "client_version" | "-client_version" | "client_hassh" | "-client_hassh" | "key_fingerprint" | "-key_fingerprint" | "command_line" | "-command_line" | "download_url" | "-download_url" | "forwarding_target" | "-forwarding_target" | "src_network" | "-src_network" | "script_id" | "-script_id" | "attempt_method" | "-attempt_method" | "honeypot" | "-honeypot" | "tag" | "-tag" | "technique" | "-technique" | "session_stage" | "-session_stage" | "planted_key" | "-planted_key" | "malware_filename" | "-malware_filename" | "event_type" | "-event_type" | "command_pattern" | "-command_pattern" | "forwarding_port" | "-forwarding_port" | "malware_kind" | "-malware_kind" | "malware_architecture" | "-malware_architecture";
                "session-id"?: components["parameters"]["session-id"];
                session?: components["parameters"]["session"];
                commands?: components["parameters"]["commands"];
                "dst-ip"?: components["parameters"]["dst-ip"];
                "dst-port"?: components["parameters"]["dst-port"];
                "dst-asn"?: components["parameters"]["dst-asn"];
                "dst-country"?: components["parameters"]["dst-country"];
                duration?: components["parameters"]["duration"];
                protocol?: components["parameters"]["protocol"];
                sensor?: components["parameters"]["sensor"];
                "src-ip"?: components["parameters"]["src-ip"];
                "src-port"?: components["parameters"]["src-port"];
                "src-asn"?: components["parameters"]["src-asn"];
                "src-country"?: components["parameters"]["src-country"];
                timestamp?: components["parameters"]["timestamp"];
                "traffic-type"?: components["parameters"]["traffic-type"];
                "attempt-id"?: components["parameters"]["attempt-id"];
                "attempt-session"?: components["parameters"]["attempt-session"];
                "attempt-login"?: components["parameters"]["attempt-login"];
                "attempt-credentials"?: components["parameters"]["attempt-credentials"];
                "attempt-username"?: components["parameters"]["attempt-username"];
                "attempt-password"?: components["parameters"]["attempt-password"];
                "malware-id"?: components["parameters"]["malware-id"];
                "malware-session"?: components["parameters"]["malware-session"];
                "malware-hash"?: components["parameters"]["malware-hash"];
                "malware-site"?: components["parameters"]["malware-site"];
                "malware-type"?: components["parameters"]["malware-type"];
                "client-version"?: components["parameters"]["client-version"];
                "client-hassh"?: components["parameters"]["client-hassh"];
                "key-fingerprint"?: components["parameters"]["key-fingerprint"];
                "command-line"?: components["parameters"]["command-line"];
                "download-url"?: components["parameters"]["download-url"];
                "command-url"?: components["parameters"]["command-url"];
                "forwarding-target"?: components["parameters"]["forwarding-target"];
                "src-network"?: components["parameters"]["src-network"];
                "script-id"?: components["parameters"]["script-id"];
                "attempt-method"?: components["parameters"]["attempt-method"];
                honeypot?: components["parameters"]["honeypot"];
                tag?: components["parameters"]["tag"];
                technique?: components["parameters"]["technique"];
                "session-stage"?: components["parameters"]["session-stage"];
                "planted-key"?: components["parameters"]["planted-key"];
                "malware-filename"?: components["parameters"]["malware-filename"];
                "event-type"?: components["parameters"]["event-type"];
                "command-pattern"?: components["parameters"]["command-pattern"];
                "forwarding-port"?: components["parameters"]["forwarding-port"];
                "attempt-count"?: components["parameters"]["attempt-count"];
                "command-count"?: components["parameters"]["command-count"];
                "malware-count"?: components["parameters"]["malware-count"];
                compare?: components["parameters"]["compare"];
                new?: components["parameters"]["new"];
                by?: components["parameters"]["by"];
                "min-attacks"?: components["parameters"]["item-min-attacks"];
                "max-attacks"?: components["parameters"]["max-attacks"];
                format?: components["parameters"]["item-format"];
                escape?: components["parameters"]["escape"];
                "malware-kind"?: components["parameters"]["malware-kind"];
                "malware-architecture"?: components["parameters"]["malware-architecture"];
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    "X-RateLimit-Limit": components["headers"]["X-RateLimit-Limit"];
                    "X-RateLimit-Remaining": components["headers"]["X-RateLimit-Remaining"];
                    "X-RateLimit-Reset": components["headers"]["X-RateLimit-Reset"];
                    ETag: components["headers"]["ETag"];
                    "X-Data-Version": components["headers"]["X-Data-Version"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["CommandUrlListResponse"];
                };
            };
            304: components["responses"]["NotModified"];
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            406: components["responses"]["NotAcceptable"];
            429: components["responses"]["TooManyRequests"];
            503: components["responses"]["Unavailable"];
            default: components["responses"]["OtherError"];
        };
    };
    getCommandUrl: {
        parameters: {
            query?: {
                start?: components["parameters"]["start"];
                end?: components["parameters"]["end"];
                filter?: components["parameters"]["filter"];
                metrics?: components["parameters"]["metrics"];
            };
            header?: never;
            path: {
                url: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    "X-RateLimit-Limit": components["headers"]["X-RateLimit-Limit"];
                    "X-RateLimit-Remaining": components["headers"]["X-RateLimit-Remaining"];
                    "X-RateLimit-Reset": components["headers"]["X-RateLimit-Reset"];
                    ETag: components["headers"]["ETag"];
                    "X-Data-Version": components["headers"]["X-Data-Version"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["CommandUrlResponse"];
                };
            };
            304: components["responses"]["NotModified"];
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            404: components["responses"]["NotFound"];
            406: components["responses"]["NotAcceptable"];
            429: components["responses"]["TooManyRequests"];
            503: components["responses"]["Unavailable"];
            default: components["responses"]["OtherError"];
        };
    };
    listForwardingTargets: {
        parameters: {
            query?: {
                target?: string;
                start?: components["parameters"]["start"];
                end?: components["parameters"]["end"];
                filter?: components["parameters"]["filter"];
                metrics?: components["parameters"]["metrics"];
                top?: components["parameters"]["top"];
                sort?: "forwarding_target" | "-forwarding_target" | "numberAttacks" | "-numberAttacks" | "numberScans" | "-numberScans" | "numberIps" | "-numberIps" | "numberRecords" | "-numberRecords" | "firstSeen" | "-firstSeen" | "lastSeen" | "-lastSeen" | "numberSensors" | "-numberSensors" | "numberDays" | "-numberDays" | "previousAttacks" | "-previousAttacks" | "previousScans" | "-previousScans" | "change" | "-change" | "attempt_credentials" | "-attempt_credentials" | "attempt_login" | "-attempt_login" | "attempt_password" | "-attempt_password" | "attempt_username" | "-attempt_username" | "commands" | "-commands" | "malware_hash" | "-malware_hash" | "malware_site" | "-malware_site" | "malware_type" | "-malware_type" | "src_asn" | "-src_asn" | "src_country" | "-src_country" | "src_ip" | "-src_ip" | "src_port" | "-src_port" | "protocol" | "-protocol" | "sensor" | "-sensor" | "dst_asn" | "-dst_asn" | "dst_country" | "-dst_country" | "dst_ip" | "-dst_ip" | "dst_port" | "-dst_port" | "traffic_type" | "-traffic_type" | "client_version" | "-client_version" | "client_hassh" | "-client_hassh" | "key_fingerprint" | "-key_fingerprint" | "command_line" | "-command_line" | "download_url" | "-download_url" | "command_url" | "-command_url" | "src_network" | "-src_network" | "script_id" | "-script_id" | "attempt_method" | "-attempt_method" | "honeypot" | "-honeypot" | "tag" | "-tag" | "technique" | "-technique" | "session_stage" | "-session_stage" | "planted_key" | "-planted_key" | "malware_filename" | "-malware_filename" | "event_type" | "-event_type" | "command_pattern" | "-command_pattern" | "forwarding_port" | "-forwarding_port" | "malware_kind" | "-malware_kind" | "malware_architecture" | "-malware_architecture";
                "session-id"?: components["parameters"]["session-id"];
                session?: components["parameters"]["session"];
                commands?: components["parameters"]["commands"];
                "dst-ip"?: components["parameters"]["dst-ip"];
                "dst-port"?: components["parameters"]["dst-port"];
                "dst-asn"?: components["parameters"]["dst-asn"];
                "dst-country"?: components["parameters"]["dst-country"];
                duration?: components["parameters"]["duration"];
                protocol?: components["parameters"]["protocol"];
                sensor?: components["parameters"]["sensor"];
                "src-ip"?: components["parameters"]["src-ip"];
                "src-port"?: components["parameters"]["src-port"];
                "src-asn"?: components["parameters"]["src-asn"];
                "src-country"?: components["parameters"]["src-country"];
                timestamp?: components["parameters"]["timestamp"];
                "traffic-type"?: components["parameters"]["traffic-type"];
                "attempt-id"?: components["parameters"]["attempt-id"];
                "attempt-session"?: components["parameters"]["attempt-session"];
                "attempt-login"?: components["parameters"]["attempt-login"];
                "attempt-credentials"?: components["parameters"]["attempt-credentials"];
                "attempt-username"?: components["parameters"]["attempt-username"];
                "attempt-password"?: components["parameters"]["attempt-password"];
                "malware-id"?: components["parameters"]["malware-id"];
                "malware-session"?: components["parameters"]["malware-session"];
                "malware-hash"?: components["parameters"]["malware-hash"];
                "malware-site"?: components["parameters"]["malware-site"];
                "malware-type"?: components["parameters"]["malware-type"];
                "client-version"?: components["parameters"]["client-version"];
                "client-hassh"?: components["parameters"]["client-hassh"];
                "key-fingerprint"?: components["parameters"]["key-fingerprint"];
                "command-line"?: components["parameters"]["command-line"];
                "download-url"?: components["parameters"]["download-url"];
                "command-url"?: components["parameters"]["command-url"];
                "forwarding-target"?: components["parameters"]["forwarding-target"];
                "src-network"?: components["parameters"]["src-network"];
                "script-id"?: components["parameters"]["script-id"];
                "attempt-method"?: components["parameters"]["attempt-method"];
                honeypot?: components["parameters"]["honeypot"];
                tag?: components["parameters"]["tag"];
                technique?: components["parameters"]["technique"];
                "session-stage"?: components["parameters"]["session-stage"];
                "planted-key"?: components["parameters"]["planted-key"];
                "malware-filename"?: components["parameters"]["malware-filename"];
                "event-type"?: components["parameters"]["event-type"];
                "command-pattern"?: components["parameters"]["command-pattern"];
                "forwarding-port"?: components["parameters"]["forwarding-port"];
                "attempt-count"?: components["parameters"]["attempt-count"];
                "command-count"?: components["parameters"]["command-count"];
                "malware-count"?: components["parameters"]["malware-count"];
                compare?: components["parameters"]["compare"];
                new?: components["parameters"]["new"];
                by?: components["parameters"]["by"];
                "min-attacks"?: components["parameters"]["item-min-attacks"];
                "max-attacks"?: components["parameters"]["max-attacks"];
                format?: components["parameters"]["item-format"];
                escape?: components["parameters"]["escape"];
                "malware-kind"?: components["parameters"]["malware-kind"];
                "malware-architecture"?: components["parameters"]["malware-architecture"];
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    "X-RateLimit-Limit": components["headers"]["X-RateLimit-Limit"];
                    "X-RateLimit-Remaining": components["headers"]["X-RateLimit-Remaining"];
                    "X-RateLimit-Reset": components["headers"]["X-RateLimit-Reset"];
                    ETag: components["headers"]["ETag"];
                    "X-Data-Version": components["headers"]["X-Data-Version"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ForwardingTargetListResponse"];
                };
            };
            304: components["responses"]["NotModified"];
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            406: components["responses"]["NotAcceptable"];
            429: components["responses"]["TooManyRequests"];
            503: components["responses"]["Unavailable"];
            default: components["responses"]["OtherError"];
        };
    };
    getForwardingTarget: {
        parameters: {
            query?: {
                start?: components["parameters"]["start"];
                end?: components["parameters"]["end"];
                filter?: components["parameters"]["filter"];
                metrics?: components["parameters"]["metrics"];
            };
            header?: never;
            path: {
                target: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    "X-RateLimit-Limit": components["headers"]["X-RateLimit-Limit"];
                    "X-RateLimit-Remaining": components["headers"]["X-RateLimit-Remaining"];
                    "X-RateLimit-Reset": components["headers"]["X-RateLimit-Reset"];
                    ETag: components["headers"]["ETag"];
                    "X-Data-Version": components["headers"]["X-Data-Version"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ForwardingTargetResponse"];
                };
            };
            304: components["responses"]["NotModified"];
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            404: components["responses"]["NotFound"];
            406: components["responses"]["NotAcceptable"];
            429: components["responses"]["TooManyRequests"];
            503: components["responses"]["Unavailable"];
            default: components["responses"]["OtherError"];
        };
    };
    listOriginNetworks: {
        parameters: {
            query?: {
                network?: string;
                start?: components["parameters"]["start"];
                end?: components["parameters"]["end"];
                filter?: components["parameters"]["filter"];
                metrics?: components["parameters"]["metrics"];
                top?: components["parameters"]["top"];
                sort?: "src_network" | "-src_network" | "numberAttacks" | "-numberAttacks" | "numberScans" | "-numberScans" | "numberIps" | "-numberIps" | "numberRecords" | "-numberRecords" | "firstSeen" | "-firstSeen" | "lastSeen" | "-lastSeen" | "numberSensors" | "-numberSensors" | "numberDays" | "-numberDays" | "previousAttacks" | "-previousAttacks" | "previousScans" | "-previousScans" | "change" | "-change" | "attempt_credentials" | "-attempt_credentials" | "attempt_login" | "-attempt_login" | "attempt_password" | "-attempt_password" | "attempt_username" | "-attempt_username" | "commands" | "-commands" | "malware_hash" | "-malware_hash" | "malware_site" | "-malware_site" | "malware_type" | "-malware_type" | "src_asn" | "-src_asn" | "src_country" | "-src_country" | "src_ip" | "-src_ip" | "src_port" | "-src_port" | "protocol" | "-protocol" | "sensor" | "-sensor" | "dst_asn" | "-dst_asn" | "dst_country" | "-dst_country" | "dst_ip" | "-dst_ip" | "dst_port" | "-dst_port" | "traffic_type" | "-traffic_type" | "client_version" | "-client_version" | "client_hassh" | "-client_hassh" | "key_fingerprint" | "-key_fingerprint" | "command_line" | "-command_line" | "download_url" | "-download_url" | "command_url" | "-command_url" | "forwarding_target" | "-forwarding_target" | "script_id" | "-script_id" | "attempt_method" | "-attempt_method" | "honeypot" | "-honeypot" | "tag" | "-tag" | "technique" | "-technique" | "session_stage" | "-session_stage" | "planted_key" | "-planted_key" | "malware_filename" | "-malware_filename" | "event_type" | "-event_type" | "command_pattern" | "-command_pattern" | "forwarding_port" | "-forwarding_port" | "malware_kind" | "-malware_kind" | "malware_architecture" | "-malware_architecture";
                "session-id"?: components["parameters"]["session-id"];
                session?: components["parameters"]["session"];
                commands?: components["parameters"]["commands"];
                "dst-ip"?: components["parameters"]["dst-ip"];
                "dst-port"?: components["parameters"]["dst-port"];
                "dst-asn"?: components["parameters"]["dst-asn"];
                "dst-country"?: components["parameters"]["dst-country"];
                duration?: components["parameters"]["duration"];
                protocol?: components["parameters"]["protocol"];
                sensor?: components["parameters"]["sensor"];
                "src-ip"?: components["parameters"]["src-ip"];
                "src-port"?: components["parameters"]["src-port"];
                "src-asn"?: components["parameters"]["src-asn"];
                "src-country"?: components["parameters"]["src-country"];
                timestamp?: components["parameters"]["timestamp"];
                "traffic-type"?: components["parameters"]["traffic-type"];
                "attempt-id"?: components["parameters"]["attempt-id"];
                "attempt-session"?: components["parameters"]["attempt-session"];
                "attempt-login"?: components["parameters"]["attempt-login"];
                "attempt-credentials"?: components["parameters"]["attempt-credentials"];
                "attempt-username"?: components["parameters"]["attempt-username"];
                "attempt-password"?: components["parameters"]["attempt-password"];
                "malware-id"?: components["parameters"]["malware-id"];
                "malware-session"?: components["parameters"]["malware-session"];
                "malware-hash"?: components["parameters"]["malware-hash"];
                "malware-site"?: components["parameters"]["malware-site"];
                "malware-type"?: components["parameters"]["malware-type"];
                "client-version"?: components["parameters"]["client-version"];
                "client-hassh"?: components["parameters"]["client-hassh"];
                "key-fingerprint"?: components["parameters"]["key-fingerprint"];
                "command-line"?: components["parameters"]["command-line"];
                "download-url"?: components["parameters"]["download-url"];
                "command-url"?: components["parameters"]["command-url"];
                "forwarding-target"?: components["parameters"]["forwarding-target"];
                "src-network"?: components["parameters"]["src-network"];
                "script-id"?: components["parameters"]["script-id"];
                "attempt-method"?: components["parameters"]["attempt-method"];
                honeypot?: components["parameters"]["honeypot"];
                tag?: components["parameters"]["tag"];
                technique?: components["parameters"]["technique"];
                "session-stage"?: components["parameters"]["session-stage"];
                "planted-key"?: components["parameters"]["planted-key"];
                "malware-filename"?: components["parameters"]["malware-filename"];
                "event-type"?: components["parameters"]["event-type"];
                "command-pattern"?: components["parameters"]["command-pattern"];
                "forwarding-port"?: components["parameters"]["forwarding-port"];
                "attempt-count"?: components["parameters"]["attempt-count"];
                "command-count"?: components["parameters"]["command-count"];
                "malware-count"?: components["parameters"]["malware-count"];
                compare?: components["parameters"]["compare"];
                new?: components["parameters"]["new"];
                by?: components["parameters"]["by"];
                "min-attacks"?: components["parameters"]["item-min-attacks"];
                "max-attacks"?: components["parameters"]["max-attacks"];
                format?: components["parameters"]["item-format"];
                escape?: components["parameters"]["escape"];
                "malware-kind"?: components["parameters"]["malware-kind"];
                "malware-architecture"?: components["parameters"]["malware-architecture"];
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    "X-RateLimit-Limit": components["headers"]["X-RateLimit-Limit"];
                    "X-RateLimit-Remaining": components["headers"]["X-RateLimit-Remaining"];
                    "X-RateLimit-Reset": components["headers"]["X-RateLimit-Reset"];
                    ETag: components["headers"]["ETag"];
                    "X-Data-Version": components["headers"]["X-Data-Version"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["OriginNetworkListResponse"];
                };
            };
            304: components["responses"]["NotModified"];
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            406: components["responses"]["NotAcceptable"];
            429: components["responses"]["TooManyRequests"];
            503: components["responses"]["Unavailable"];
            default: components["responses"]["OtherError"];
        };
    };
    getOriginNetwork: {
        parameters: {
            query?: {
                start?: components["parameters"]["start"];
                end?: components["parameters"]["end"];
                filter?: components["parameters"]["filter"];
                metrics?: components["parameters"]["metrics"];
            };
            header?: never;
            path: {
                network: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    "X-RateLimit-Limit": components["headers"]["X-RateLimit-Limit"];
                    "X-RateLimit-Remaining": components["headers"]["X-RateLimit-Remaining"];
                    "X-RateLimit-Reset": components["headers"]["X-RateLimit-Reset"];
                    ETag: components["headers"]["ETag"];
                    "X-Data-Version": components["headers"]["X-Data-Version"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["OriginNetworkResponse"];
                };
            };
            304: components["responses"]["NotModified"];
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            404: components["responses"]["NotFound"];
            406: components["responses"]["NotAcceptable"];
            429: components["responses"]["TooManyRequests"];
            503: components["responses"]["Unavailable"];
            default: components["responses"]["OtherError"];
        };
    };
    listScripts: {
        parameters: {
            query?: {
                script?: string;
                start?: components["parameters"]["start"];
                end?: components["parameters"]["end"];
                filter?: components["parameters"]["filter"];
                metrics?: components["parameters"]["metrics"];
                top?: components["parameters"]["top"];
                sort?: "script_id" | "-script_id" | "numberAttacks" | "-numberAttacks" | "numberScans" | "-numberScans" | "numberIps" | "-numberIps" | "numberRecords" | "-numberRecords" | "firstSeen" | "-firstSeen" | "lastSeen" | "-lastSeen" | "numberSensors" | "-numberSensors" | "numberDays" | "-numberDays" | "previousAttacks" | "-previousAttacks" | "previousScans" | "-previousScans" | "change" | "-change" | "attempt_credentials" | "-attempt_credentials" | "attempt_login" | "-attempt_login" | "attempt_password" | "-attempt_password" | "attempt_username" | "-attempt_username" | "commands" | "-commands" | "malware_hash" | "-malware_hash" | "malware_site" | "-malware_site" | "malware_type" | "-malware_type" | "src_asn" | "-src_asn" | "src_country" | "-src_country" | "src_ip" | "-src_ip" | "src_port" | "-src_port" | "protocol" | "-protocol" | "sensor" | "-sensor" | "dst_asn" | "-dst_asn" | "dst_country" | "-dst_country" | "dst_ip" | "-dst_ip" | "dst_port" | "-dst_port" | "traffic_type" | "-traffic_type" | "client_version" | "-client_version" | "client_hassh" | "-client_hassh" | "key_fingerprint" | "-key_fingerprint" | "command_line" | "-command_line" | "download_url" | "-download_url" | "command_url" | "-command_url" | "forwarding_target" | "-forwarding_target" | "src_network" | "-src_network" | "attempt_method" | "-attempt_method" | "honeypot" | "-honeypot" | "tag" | "-tag" | "technique" | "-technique" | "session_stage" | "-session_stage" | "planted_key" | "-planted_key" | "malware_filename" | "-malware_filename" | "event_type" | "-event_type" | "command_pattern" | "-command_pattern" | "forwarding_port" | "-forwarding_port" | "malware_kind" | "-malware_kind" | "malware_architecture" | "-malware_architecture";
                "session-id"?: components["parameters"]["session-id"];
                session?: components["parameters"]["session"];
                commands?: components["parameters"]["commands"];
                "dst-ip"?: components["parameters"]["dst-ip"];
                "dst-port"?: components["parameters"]["dst-port"];
                "dst-asn"?: components["parameters"]["dst-asn"];
                "dst-country"?: components["parameters"]["dst-country"];
                duration?: components["parameters"]["duration"];
                protocol?: components["parameters"]["protocol"];
                sensor?: components["parameters"]["sensor"];
                "src-ip"?: components["parameters"]["src-ip"];
                "src-port"?: components["parameters"]["src-port"];
                "src-asn"?: components["parameters"]["src-asn"];
                "src-country"?: components["parameters"]["src-country"];
                timestamp?: components["parameters"]["timestamp"];
                "traffic-type"?: components["parameters"]["traffic-type"];
                "attempt-id"?: components["parameters"]["attempt-id"];
                "attempt-session"?: components["parameters"]["attempt-session"];
                "attempt-login"?: components["parameters"]["attempt-login"];
                "attempt-credentials"?: components["parameters"]["attempt-credentials"];
                "attempt-username"?: components["parameters"]["attempt-username"];
                "attempt-password"?: components["parameters"]["attempt-password"];
                "malware-id"?: components["parameters"]["malware-id"];
                "malware-session"?: components["parameters"]["malware-session"];
                "malware-hash"?: components["parameters"]["malware-hash"];
                "malware-site"?: components["parameters"]["malware-site"];
                "malware-type"?: components["parameters"]["malware-type"];
                "client-version"?: components["parameters"]["client-version"];
                "client-hassh"?: components["parameters"]["client-hassh"];
                "key-fingerprint"?: components["parameters"]["key-fingerprint"];
                "command-line"?: components["parameters"]["command-line"];
                "download-url"?: components["parameters"]["download-url"];
                "command-url"?: components["parameters"]["command-url"];
                "forwarding-target"?: components["parameters"]["forwarding-target"];
                "src-network"?: components["parameters"]["src-network"];
                "script-id"?: components["parameters"]["script-id"];
                "attempt-method"?: components["parameters"]["attempt-method"];
                honeypot?: components["parameters"]["honeypot"];
                tag?: components["parameters"]["tag"];
                technique?: components["parameters"]["technique"];
                "session-stage"?: components["parameters"]["session-stage"];
                "planted-key"?: components["parameters"]["planted-key"];
                "malware-filename"?: components["parameters"]["malware-filename"];
                "event-type"?: components["parameters"]["event-type"];
                "command-pattern"?: components["parameters"]["command-pattern"];
                "forwarding-port"?: components["parameters"]["forwarding-port"];
                "attempt-count"?: components["parameters"]["attempt-count"];
                "command-count"?: components["parameters"]["command-count"];
                "malware-count"?: components["parameters"]["malware-count"];
                compare?: components["parameters"]["compare"];
                new?: components["parameters"]["new"];
                by?: components["parameters"]["by"];
                "min-attacks"?: components["parameters"]["item-min-attacks"];
                "max-attacks"?: components["parameters"]["max-attacks"];
                format?: components["parameters"]["item-format"];
                escape?: components["parameters"]["escape"];
                "malware-kind"?: components["parameters"]["malware-kind"];
                "malware-architecture"?: components["parameters"]["malware-architecture"];
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    "X-RateLimit-Limit": components["headers"]["X-RateLimit-Limit"];
                    "X-RateLimit-Remaining": components["headers"]["X-RateLimit-Remaining"];
                    "X-RateLimit-Reset": components["headers"]["X-RateLimit-Reset"];
                    ETag: components["headers"]["ETag"];
                    "X-Data-Version": components["headers"]["X-Data-Version"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ScriptListResponse"];
                };
            };
            304: components["responses"]["NotModified"];
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            406: components["responses"]["NotAcceptable"];
            429: components["responses"]["TooManyRequests"];
            503: components["responses"]["Unavailable"];
            default: components["responses"]["OtherError"];
        };
    };
    getScript: {
        parameters: {
            query?: {
                start?: components["parameters"]["start"];
                end?: components["parameters"]["end"];
                filter?: components["parameters"]["filter"];
                metrics?: components["parameters"]["metrics"];
            };
            header?: never;
            path: {
                script: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    "X-RateLimit-Limit": components["headers"]["X-RateLimit-Limit"];
                    "X-RateLimit-Remaining": components["headers"]["X-RateLimit-Remaining"];
                    "X-RateLimit-Reset": components["headers"]["X-RateLimit-Reset"];
                    ETag: components["headers"]["ETag"];
                    "X-Data-Version": components["headers"]["X-Data-Version"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ScriptResponse"];
                };
            };
            304: components["responses"]["NotModified"];
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            404: components["responses"]["NotFound"];
            406: components["responses"]["NotAcceptable"];
            429: components["responses"]["TooManyRequests"];
            503: components["responses"]["Unavailable"];
            default: components["responses"]["OtherError"];
        };
    };
    listAttemptMethods: {
        parameters: {
            query?: {
                method?: "password" | "publickey" | "none";
                start?: components["parameters"]["start"];
                end?: components["parameters"]["end"];
                filter?: components["parameters"]["filter"];
                metrics?: components["parameters"]["metrics"];
                top?: components["parameters"]["top"];
                sort?: "attempt_method" | "-attempt_method" | "numberAttacks" | "-numberAttacks" | "numberScans" | "-numberScans" | "numberIps" | "-numberIps" | "numberRecords" | "-numberRecords" | "firstSeen" | "-firstSeen" | "lastSeen" | "-lastSeen" | "numberSensors" | "-numberSensors" | "numberDays" | "-numberDays" | "previousAttacks" | "-previousAttacks" | "previousScans" | "-previousScans" | "change" | "-change" | "attempt_credentials" | "-attempt_credentials" | "attempt_login" | "-attempt_login" | "attempt_password" | "-attempt_password" | "attempt_username" | "-attempt_username" | "commands" | "-commands" | "malware_hash" | "-malware_hash" | "malware_site" | "-malware_site" | "malware_type" | "-malware_type" | "src_asn" | "-src_asn" | "src_country" | "-src_country" | "src_ip" | "-src_ip" | "src_port" | "-src_port" | "protocol" | "-protocol" | "sensor" | "-sensor" | "dst_asn" | "-dst_asn" | "dst_country" | "-dst_country" | "dst_ip" | "-dst_ip" | "dst_port" | "-dst_port" | "traffic_type" | "-traffic_type" | "client_version" | "-client_version" | "client_hassh" | "-client_hassh" | "key_fingerprint" | "-key_fingerprint" | "command_line" | "-command_line" | "download_url" | "-download_url" | "command_url" | "-command_url" | "forwarding_target" | "-forwarding_target" | "src_network" | "-src_network" | "script_id" | "-script_id" | "honeypot" | "-honeypot" | "tag" | "-tag" | "technique" | "-technique" | "session_stage" | "-session_stage" | "planted_key" | "-planted_key" | "malware_filename" | "-malware_filename" | "event_type" | "-event_type" | "command_pattern" | "-command_pattern" | "forwarding_port" | "-forwarding_port" | "malware_kind" | "-malware_kind" | "malware_architecture" | "-malware_architecture";
                "session-id"?: components["parameters"]["session-id"];
                session?: components["parameters"]["session"];
                commands?: components["parameters"]["commands"];
                "dst-ip"?: components["parameters"]["dst-ip"];
                "dst-port"?: components["parameters"]["dst-port"];
                "dst-asn"?: components["parameters"]["dst-asn"];
                "dst-country"?: components["parameters"]["dst-country"];
                duration?: components["parameters"]["duration"];
                protocol?: components["parameters"]["protocol"];
                sensor?: components["parameters"]["sensor"];
                "src-ip"?: components["parameters"]["src-ip"];
                "src-port"?: components["parameters"]["src-port"];
                "src-asn"?: components["parameters"]["src-asn"];
                "src-country"?: components["parameters"]["src-country"];
                timestamp?: components["parameters"]["timestamp"];
                "traffic-type"?: components["parameters"]["traffic-type"];
                "attempt-id"?: components["parameters"]["attempt-id"];
                "attempt-session"?: components["parameters"]["attempt-session"];
                "attempt-login"?: components["parameters"]["attempt-login"];
                "attempt-credentials"?: components["parameters"]["attempt-credentials"];
                "attempt-username"?: components["parameters"]["attempt-username"];
                "attempt-password"?: components["parameters"]["attempt-password"];
                "malware-id"?: components["parameters"]["malware-id"];
                "malware-session"?: components["parameters"]["malware-session"];
                "malware-hash"?: components["parameters"]["malware-hash"];
                "malware-site"?: components["parameters"]["malware-site"];
                "malware-type"?: components["parameters"]["malware-type"];
                "client-version"?: components["parameters"]["client-version"];
                "client-hassh"?: components["parameters"]["client-hassh"];
                "key-fingerprint"?: components["parameters"]["key-fingerprint"];
                "command-line"?: components["parameters"]["command-line"];
                "download-url"?: components["parameters"]["download-url"];
                "command-url"?: components["parameters"]["command-url"];
                "forwarding-target"?: components["parameters"]["forwarding-target"];
                "src-network"?: components["parameters"]["src-network"];
                "script-id"?: components["parameters"]["script-id"];
                "attempt-method"?: components["parameters"]["attempt-method"];
                honeypot?: components["parameters"]["honeypot"];
                tag?: components["parameters"]["tag"];
                technique?: components["parameters"]["technique"];
                "session-stage"?: components["parameters"]["session-stage"];
                "planted-key"?: components["parameters"]["planted-key"];
                "malware-filename"?: components["parameters"]["malware-filename"];
                "event-type"?: components["parameters"]["event-type"];
                "command-pattern"?: components["parameters"]["command-pattern"];
                "forwarding-port"?: components["parameters"]["forwarding-port"];
                "attempt-count"?: components["parameters"]["attempt-count"];
                "command-count"?: components["parameters"]["command-count"];
                "malware-count"?: components["parameters"]["malware-count"];
                compare?: components["parameters"]["compare"];
                new?: components["parameters"]["new"];
                by?: components["parameters"]["by"];
                "min-attacks"?: components["parameters"]["item-min-attacks"];
                "max-attacks"?: components["parameters"]["max-attacks"];
                format?: components["parameters"]["item-format"];
                escape?: components["parameters"]["escape"];
                "malware-kind"?: components["parameters"]["malware-kind"];
                "malware-architecture"?: components["parameters"]["malware-architecture"];
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    "X-RateLimit-Limit": components["headers"]["X-RateLimit-Limit"];
                    "X-RateLimit-Remaining": components["headers"]["X-RateLimit-Remaining"];
                    "X-RateLimit-Reset": components["headers"]["X-RateLimit-Reset"];
                    ETag: components["headers"]["ETag"];
                    "X-Data-Version": components["headers"]["X-Data-Version"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["AttemptMethodListResponse"];
                };
            };
            304: components["responses"]["NotModified"];
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            406: components["responses"]["NotAcceptable"];
            429: components["responses"]["TooManyRequests"];
            503: components["responses"]["Unavailable"];
            default: components["responses"]["OtherError"];
        };
    };
    getAttemptMethod: {
        parameters: {
            query?: {
                start?: components["parameters"]["start"];
                end?: components["parameters"]["end"];
                filter?: components["parameters"]["filter"];
                metrics?: components["parameters"]["metrics"];
            };
            header?: never;
            path: {
                method: "password" | "publickey" | "none";
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    "X-RateLimit-Limit": components["headers"]["X-RateLimit-Limit"];
                    "X-RateLimit-Remaining": components["headers"]["X-RateLimit-Remaining"];
                    "X-RateLimit-Reset": components["headers"]["X-RateLimit-Reset"];
                    ETag: components["headers"]["ETag"];
                    "X-Data-Version": components["headers"]["X-Data-Version"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["AttemptMethodResponse"];
                };
            };
            304: components["responses"]["NotModified"];
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            404: components["responses"]["NotFound"];
            406: components["responses"]["NotAcceptable"];
            429: components["responses"]["TooManyRequests"];
            503: components["responses"]["Unavailable"];
            default: components["responses"]["OtherError"];
        };
    };
    listHoneypots: {
        parameters: {
            query?: {
                start?: components["parameters"]["start"];
                end?: components["parameters"]["end"];
                filter?: components["parameters"]["filter"];
                metrics?: components["parameters"]["metrics"];
                top?: components["parameters"]["top"];
                sort?: "honeypot" | "-honeypot" | "numberAttacks" | "-numberAttacks" | "numberScans" | "-numberScans" | "numberIps" | "-numberIps" | "numberRecords" | "-numberRecords" | "firstSeen" | "-firstSeen" | "lastSeen" | "-lastSeen" | "numberSensors" | "-numberSensors" | "numberDays" | "-numberDays" | "previousAttacks" | "-previousAttacks" | "previousScans" | "-previousScans" | "change" | "-change" | "attempt_credentials" | "-attempt_credentials" | "attempt_login" | "-attempt_login" | "attempt_password" | "-attempt_password" | "attempt_username" | "-attempt_username" | "commands" | "-commands" | "malware_hash" | "-malware_hash" | "malware_site" | "-malware_site" | "malware_type" | "-malware_type" | "src_asn" | "-src_asn" | "src_country" | "-src_country" | "src_ip" | "-src_ip" | "src_port" | "-src_port" | "protocol" | "-protocol" | "sensor" | "-sensor" | "dst_asn" | "-dst_asn" | "dst_country" | "-dst_country" | "dst_ip" | "-dst_ip" | "dst_port" | "-dst_port" | "traffic_type" | "-traffic_type" | "client_version" | "-client_version" | "client_hassh" | "-client_hassh" | "key_fingerprint" | "-key_fingerprint" | "command_line" | "-command_line" | "download_url" | "-download_url" | "command_url" | "-command_url" | "forwarding_target" | "-forwarding_target" | "src_network" | "-src_network" | "script_id" | "-script_id" | "attempt_method" | "-attempt_method" | "tag" | "-tag" | "technique" | "-technique" | "session_stage" | "-session_stage" | "planted_key" | "-planted_key" | "malware_filename" | "-malware_filename" | "event_type" | "-event_type" | "command_pattern" | "-command_pattern" | "forwarding_port" | "-forwarding_port" | "malware_kind" | "-malware_kind" | "malware_architecture" | "-malware_architecture";
                "session-id"?: components["parameters"]["session-id"];
                session?: components["parameters"]["session"];
                commands?: components["parameters"]["commands"];
                "dst-ip"?: components["parameters"]["dst-ip"];
                "dst-port"?: components["parameters"]["dst-port"];
                "dst-asn"?: components["parameters"]["dst-asn"];
                "dst-country"?: components["parameters"]["dst-country"];
                duration?: components["parameters"]["duration"];
                protocol?: components["parameters"]["protocol"];
                sensor?: components["parameters"]["sensor"];
                "src-ip"?: components["parameters"]["src-ip"];
                "src-port"?: components["parameters"]["src-port"];
                "src-asn"?: components["parameters"]["src-asn"];
                "src-country"?: components["parameters"]["src-country"];
                timestamp?: components["parameters"]["timestamp"];
                "traffic-type"?: components["parameters"]["traffic-type"];
                "attempt-id"?: components["parameters"]["attempt-id"];
                "attempt-session"?: components["parameters"]["attempt-session"];
                "attempt-login"?: components["parameters"]["attempt-login"];
                "attempt-credentials"?: components["parameters"]["attempt-credentials"];
                "attempt-username"?: components["parameters"]["attempt-username"];
                "attempt-password"?: components["parameters"]["attempt-password"];
                "malware-id"?: components["parameters"]["malware-id"];
                "malware-session"?: components["parameters"]["malware-session"];
                "malware-hash"?: components["parameters"]["malware-hash"];
                "malware-site"?: components["parameters"]["malware-site"];
                "malware-type"?: components["parameters"]["malware-type"];
                "client-version"?: components["parameters"]["client-version"];
                "client-hassh"?: components["parameters"]["client-hassh"];
                "key-fingerprint"?: components["parameters"]["key-fingerprint"];
                "command-line"?: components["parameters"]["command-line"];
                "download-url"?: components["parameters"]["download-url"];
                "command-url"?: components["parameters"]["command-url"];
                "forwarding-target"?: components["parameters"]["forwarding-target"];
                "src-network"?: components["parameters"]["src-network"];
                "script-id"?: components["parameters"]["script-id"];
                "attempt-method"?: components["parameters"]["attempt-method"];
                honeypot?: components["parameters"]["honeypot"];
                tag?: components["parameters"]["tag"];
                technique?: components["parameters"]["technique"];
                "session-stage"?: components["parameters"]["session-stage"];
                "planted-key"?: components["parameters"]["planted-key"];
                "malware-filename"?: components["parameters"]["malware-filename"];
                "event-type"?: components["parameters"]["event-type"];
                "command-pattern"?: components["parameters"]["command-pattern"];
                "forwarding-port"?: components["parameters"]["forwarding-port"];
                "attempt-count"?: components["parameters"]["attempt-count"];
                "command-count"?: components["parameters"]["command-count"];
                "malware-count"?: components["parameters"]["malware-count"];
                compare?: components["parameters"]["compare"];
                new?: components["parameters"]["new"];
                by?: components["parameters"]["by"];
                "min-attacks"?: components["parameters"]["item-min-attacks"];
                "max-attacks"?: components["parameters"]["max-attacks"];
                format?: components["parameters"]["item-format"];
                escape?: components["parameters"]["escape"];
                "malware-kind"?: components["parameters"]["malware-kind"];
                "malware-architecture"?: components["parameters"]["malware-architecture"];
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    "X-RateLimit-Limit": components["headers"]["X-RateLimit-Limit"];
                    "X-RateLimit-Remaining": components["headers"]["X-RateLimit-Remaining"];
                    "X-RateLimit-Reset": components["headers"]["X-RateLimit-Reset"];
                    ETag: components["headers"]["ETag"];
                    "X-Data-Version": components["headers"]["X-Data-Version"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["HoneypotListResponse"];
                };
            };
            304: components["responses"]["NotModified"];
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            406: components["responses"]["NotAcceptable"];
            429: components["responses"]["TooManyRequests"];
            503: components["responses"]["Unavailable"];
            default: components["responses"]["OtherError"];
        };
    };
    getHoneypot: {
        parameters: {
            query?: {
                start?: components["parameters"]["start"];
                end?: components["parameters"]["end"];
                filter?: components["parameters"]["filter"];
                metrics?: components["parameters"]["metrics"];
            };
            header?: never;
            path: {
                honeypot: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    "X-RateLimit-Limit": components["headers"]["X-RateLimit-Limit"];
                    "X-RateLimit-Remaining": components["headers"]["X-RateLimit-Remaining"];
                    "X-RateLimit-Reset": components["headers"]["X-RateLimit-Reset"];
                    ETag: components["headers"]["ETag"];
                    "X-Data-Version": components["headers"]["X-Data-Version"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["HoneypotResponse"];
                };
            };
            304: components["responses"]["NotModified"];
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            404: components["responses"]["NotFound"];
            406: components["responses"]["NotAcceptable"];
            429: components["responses"]["TooManyRequests"];
            503: components["responses"]["Unavailable"];
            default: components["responses"]["OtherError"];
        };
    };
    listTags: {
        parameters: {
            query?: {
                start?: components["parameters"]["start"];
                end?: components["parameters"]["end"];
                filter?: components["parameters"]["filter"];
                metrics?: components["parameters"]["metrics"];
                top?: components["parameters"]["top"];
                sort?: "tag" | "-tag" | "numberAttacks" | "-numberAttacks" | "numberScans" | "-numberScans" | "numberIps" | "-numberIps" | "numberRecords" | "-numberRecords" | "firstSeen" | "-firstSeen" | "lastSeen" | "-lastSeen" | "numberSensors" | "-numberSensors" | "numberDays" | "-numberDays" | "previousAttacks" | "-previousAttacks" | "previousScans" | "-previousScans" | "change" | "-change" | "attempt_credentials" | "-attempt_credentials" | "attempt_login" | "-attempt_login" | "attempt_password" | "-attempt_password" | "attempt_username" | "-attempt_username" | "commands" | "-commands" | "malware_hash" | "-malware_hash" | "malware_site" | "-malware_site" | "malware_type" | "-malware_type" | "src_asn" | "-src_asn" | "src_country" | "-src_country" | "src_ip" | "-src_ip" | "src_port" | "-src_port" | "protocol" | "-protocol" | "sensor" | "-sensor" | "dst_asn" | "-dst_asn" | "dst_country" | "-dst_country" | "dst_ip" | "-dst_ip" | "dst_port" | "-dst_port" | "traffic_type" | "-traffic_type" | "client_version" | "-client_version" | "client_hassh" | "-client_hassh" | "key_fingerprint" | "-key_fingerprint" | "command_line" | "-command_line" | "download_url" | "-download_url" | "command_url" | "-command_url" | "forwarding_target" | "-forwarding_target" | "src_network" | "-src_network" | "script_id" | "-script_id" | "attempt_method" | "-attempt_method" | "honeypot" | "-honeypot" | "technique" | "-technique" | "session_stage" | "-session_stage" | "planted_key" | "-planted_key" | "malware_filename" | "-malware_filename" | "event_type" | "-event_type" | "command_pattern" | "-command_pattern" | "forwarding_port" | "-forwarding_port" | "malware_kind" | "-malware_kind" | "malware_architecture" | "-malware_architecture";
                "session-id"?: components["parameters"]["session-id"];
                session?: components["parameters"]["session"];
                commands?: components["parameters"]["commands"];
                "dst-ip"?: components["parameters"]["dst-ip"];
                "dst-port"?: components["parameters"]["dst-port"];
                "dst-asn"?: components["parameters"]["dst-asn"];
                "dst-country"?: components["parameters"]["dst-country"];
                duration?: components["parameters"]["duration"];
                protocol?: components["parameters"]["protocol"];
                sensor?: components["parameters"]["sensor"];
                "src-ip"?: components["parameters"]["src-ip"];
                "src-port"?: components["parameters"]["src-port"];
                "src-asn"?: components["parameters"]["src-asn"];
                "src-country"?: components["parameters"]["src-country"];
                timestamp?: components["parameters"]["timestamp"];
                "traffic-type"?: components["parameters"]["traffic-type"];
                "attempt-id"?: components["parameters"]["attempt-id"];
                "attempt-session"?: components["parameters"]["attempt-session"];
                "attempt-login"?: components["parameters"]["attempt-login"];
                "attempt-credentials"?: components["parameters"]["attempt-credentials"];
                "attempt-username"?: components["parameters"]["attempt-username"];
                "attempt-password"?: components["parameters"]["attempt-password"];
                "malware-id"?: components["parameters"]["malware-id"];
                "malware-session"?: components["parameters"]["malware-session"];
                "malware-hash"?: components["parameters"]["malware-hash"];
                "malware-site"?: components["parameters"]["malware-site"];
                "malware-type"?: components["parameters"]["malware-type"];
                "client-version"?: components["parameters"]["client-version"];
                "client-hassh"?: components["parameters"]["client-hassh"];
                "key-fingerprint"?: components["parameters"]["key-fingerprint"];
                "command-line"?: components["parameters"]["command-line"];
                "download-url"?: components["parameters"]["download-url"];
                "command-url"?: components["parameters"]["command-url"];
                "forwarding-target"?: components["parameters"]["forwarding-target"];
                "src-network"?: components["parameters"]["src-network"];
                "script-id"?: components["parameters"]["script-id"];
                "attempt-method"?: components["parameters"]["attempt-method"];
                honeypot?: components["parameters"]["honeypot"];
                tag?: components["parameters"]["tag"];
                technique?: components["parameters"]["technique"];
                "session-stage"?: components["parameters"]["session-stage"];
                "planted-key"?: components["parameters"]["planted-key"];
                "malware-filename"?: components["parameters"]["malware-filename"];
                "event-type"?: components["parameters"]["event-type"];
                "command-pattern"?: components["parameters"]["command-pattern"];
                "forwarding-port"?: components["parameters"]["forwarding-port"];
                "attempt-count"?: components["parameters"]["attempt-count"];
                "command-count"?: components["parameters"]["command-count"];
                "malware-count"?: components["parameters"]["malware-count"];
                compare?: components["parameters"]["compare"];
                new?: components["parameters"]["new"];
                by?: components["parameters"]["by"];
                "min-attacks"?: components["parameters"]["item-min-attacks"];
                "max-attacks"?: components["parameters"]["max-attacks"];
                format?: components["parameters"]["item-format"];
                escape?: components["parameters"]["escape"];
                "malware-kind"?: components["parameters"]["malware-kind"];
                "malware-architecture"?: components["parameters"]["malware-architecture"];
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    "X-RateLimit-Limit": components["headers"]["X-RateLimit-Limit"];
                    "X-RateLimit-Remaining": components["headers"]["X-RateLimit-Remaining"];
                    "X-RateLimit-Reset": components["headers"]["X-RateLimit-Reset"];
                    ETag: components["headers"]["ETag"];
                    "X-Data-Version": components["headers"]["X-Data-Version"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["TagListResponse"];
                };
            };
            304: components["responses"]["NotModified"];
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            406: components["responses"]["NotAcceptable"];
            429: components["responses"]["TooManyRequests"];
            503: components["responses"]["Unavailable"];
            default: components["responses"]["OtherError"];
        };
    };
    getTag: {
        parameters: {
            query?: {
                start?: components["parameters"]["start"];
                end?: components["parameters"]["end"];
                filter?: components["parameters"]["filter"];
                metrics?: components["parameters"]["metrics"];
            };
            header?: never;
            path: {
                tag: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    "X-RateLimit-Limit": components["headers"]["X-RateLimit-Limit"];
                    "X-RateLimit-Remaining": components["headers"]["X-RateLimit-Remaining"];
                    "X-RateLimit-Reset": components["headers"]["X-RateLimit-Reset"];
                    ETag: components["headers"]["ETag"];
                    "X-Data-Version": components["headers"]["X-Data-Version"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["TagResponse"];
                };
            };
            304: components["responses"]["NotModified"];
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            404: components["responses"]["NotFound"];
            406: components["responses"]["NotAcceptable"];
            429: components["responses"]["TooManyRequests"];
            503: components["responses"]["Unavailable"];
            default: components["responses"]["OtherError"];
        };
    };
    listTechniques: {
        parameters: {
            query?: {
                start?: components["parameters"]["start"];
                end?: components["parameters"]["end"];
                filter?: components["parameters"]["filter"];
                metrics?: components["parameters"]["metrics"];
                top?: components["parameters"]["top"];
                sort?: "technique" | "-technique" | "numberAttacks" | "-numberAttacks" | "numberScans" | "-numberScans" | "numberIps" | "-numberIps" | "numberRecords" | "-numberRecords" | "firstSeen" | "-firstSeen" | "lastSeen" | "-lastSeen" | "numberSensors" | "-numberSensors" | "numberDays" | "-numberDays" | "previousAttacks" | "-previousAttacks" | "previousScans" | "-previousScans" | "change" | "-change" | "attempt_credentials" | "-attempt_credentials" | "attempt_login" | "-attempt_login" | "attempt_password" | "-attempt_password" | "attempt_username" | "-attempt_username" | "commands" | "-commands" | "malware_hash" | "-malware_hash" | "malware_site" | "-malware_site" | "malware_type" | "-malware_type" | "src_asn" | "-src_asn" | "src_country" | "-src_country" | "src_ip" | "-src_ip" | "src_port" | "-src_port" | "protocol" | "-protocol" | "sensor" | "-sensor" | "dst_asn" | "-dst_asn" | "dst_country" | "-dst_country" | "dst_ip" | "-dst_ip" | "dst_port" | "-dst_port" | "traffic_type" | "-traffic_type" | "client_version" | "-client_version" | "client_hassh" | "-client_hassh" | "key_fingerprint" | "-key_fingerprint" | "command_line" | "-command_line" | "download_url" | "-download_url" | "command_url" | "-command_url" | "forwarding_target" | "-forwarding_target" | "src_network" | "-src_network" | "script_id" | "-script_id" | "attempt_method" | "-attempt_method" | "honeypot" | "-honeypot" | "tag" | "-tag" | "session_stage" | "-session_stage" | "planted_key" | "-planted_key" | "malware_filename" | "-malware_filename" | "event_type" | "-event_type" | "command_pattern" | "-command_pattern" | "forwarding_port" | "-forwarding_port" | "malware_kind" | "-malware_kind" | "malware_architecture" | "-malware_architecture";
                "session-id"?: components["parameters"]["session-id"];
                session?: components["parameters"]["session"];
                commands?: components["parameters"]["commands"];
                "dst-ip"?: components["parameters"]["dst-ip"];
                "dst-port"?: components["parameters"]["dst-port"];
                "dst-asn"?: components["parameters"]["dst-asn"];
                "dst-country"?: components["parameters"]["dst-country"];
                duration?: components["parameters"]["duration"];
                protocol?: components["parameters"]["protocol"];
                sensor?: components["parameters"]["sensor"];
                "src-ip"?: components["parameters"]["src-ip"];
                "src-port"?: components["parameters"]["src-port"];
                "src-asn"?: components["parameters"]["src-asn"];
                "src-country"?: components["parameters"]["src-country"];
                timestamp?: components["parameters"]["timestamp"];
                "traffic-type"?: components["parameters"]["traffic-type"];
                "attempt-id"?: components["parameters"]["attempt-id"];
                "attempt-session"?: components["parameters"]["attempt-session"];
                "attempt-login"?: components["parameters"]["attempt-login"];
                "attempt-credentials"?: components["parameters"]["attempt-credentials"];
                "attempt-username"?: components["parameters"]["attempt-username"];
                "attempt-password"?: components["parameters"]["attempt-password"];
                "malware-id"?: components["parameters"]["malware-id"];
                "malware-session"?: components["parameters"]["malware-session"];
                "malware-hash"?: components["parameters"]["malware-hash"];
                "malware-site"?: components["parameters"]["malware-site"];
                "malware-type"?: components["parameters"]["malware-type"];
                "client-version"?: components["parameters"]["client-version"];
                "client-hassh"?: components["parameters"]["client-hassh"];
                "key-fingerprint"?: components["parameters"]["key-fingerprint"];
                "command-line"?: components["parameters"]["command-line"];
                "download-url"?: components["parameters"]["download-url"];
                "command-url"?: components["parameters"]["command-url"];
                "forwarding-target"?: components["parameters"]["forwarding-target"];
                "src-network"?: components["parameters"]["src-network"];
                "script-id"?: components["parameters"]["script-id"];
                "attempt-method"?: components["parameters"]["attempt-method"];
                honeypot?: components["parameters"]["honeypot"];
                tag?: components["parameters"]["tag"];
                technique?: components["parameters"]["technique"];
                "session-stage"?: components["parameters"]["session-stage"];
                "planted-key"?: components["parameters"]["planted-key"];
                "malware-filename"?: components["parameters"]["malware-filename"];
                "event-type"?: components["parameters"]["event-type"];
                "command-pattern"?: components["parameters"]["command-pattern"];
                "forwarding-port"?: components["parameters"]["forwarding-port"];
                "attempt-count"?: components["parameters"]["attempt-count"];
                "command-count"?: components["parameters"]["command-count"];
                "malware-count"?: components["parameters"]["malware-count"];
                compare?: components["parameters"]["compare"];
                new?: components["parameters"]["new"];
                by?: components["parameters"]["by"];
                "min-attacks"?: components["parameters"]["item-min-attacks"];
                "max-attacks"?: components["parameters"]["max-attacks"];
                format?: components["parameters"]["item-format"];
                escape?: components["parameters"]["escape"];
                "malware-kind"?: components["parameters"]["malware-kind"];
                "malware-architecture"?: components["parameters"]["malware-architecture"];
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    "X-RateLimit-Limit": components["headers"]["X-RateLimit-Limit"];
                    "X-RateLimit-Remaining": components["headers"]["X-RateLimit-Remaining"];
                    "X-RateLimit-Reset": components["headers"]["X-RateLimit-Reset"];
                    ETag: components["headers"]["ETag"];
                    "X-Data-Version": components["headers"]["X-Data-Version"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["TechniqueListResponse"];
                };
            };
            304: components["responses"]["NotModified"];
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            406: components["responses"]["NotAcceptable"];
            429: components["responses"]["TooManyRequests"];
            503: components["responses"]["Unavailable"];
            default: components["responses"]["OtherError"];
        };
    };
    getTechnique: {
        parameters: {
            query?: {
                start?: components["parameters"]["start"];
                end?: components["parameters"]["end"];
                filter?: components["parameters"]["filter"];
                metrics?: components["parameters"]["metrics"];
            };
            header?: never;
            path: {
                technique: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    "X-RateLimit-Limit": components["headers"]["X-RateLimit-Limit"];
                    "X-RateLimit-Remaining": components["headers"]["X-RateLimit-Remaining"];
                    "X-RateLimit-Reset": components["headers"]["X-RateLimit-Reset"];
                    ETag: components["headers"]["ETag"];
                    "X-Data-Version": components["headers"]["X-Data-Version"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["TechniqueResponse"];
                };
            };
            304: components["responses"]["NotModified"];
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            404: components["responses"]["NotFound"];
            406: components["responses"]["NotAcceptable"];
            429: components["responses"]["TooManyRequests"];
            503: components["responses"]["Unavailable"];
            default: components["responses"]["OtherError"];
        };
    };
    listSessionStages: {
        parameters: {
            query?: {
                stage?: "scan" | "refused" | "logged-in" | "commands" | "delivery";
                start?: components["parameters"]["start"];
                end?: components["parameters"]["end"];
                filter?: components["parameters"]["filter"];
                metrics?: components["parameters"]["metrics"];
                top?: components["parameters"]["top"];
                sort?: "session_stage" | "-session_stage" | "numberAttacks" | "-numberAttacks" | "numberScans" | "-numberScans" | "numberIps" | "-numberIps" | "numberRecords" | "-numberRecords" | "firstSeen" | "-firstSeen" | "lastSeen" | "-lastSeen" | "numberSensors" | "-numberSensors" | "numberDays" | "-numberDays" | "previousAttacks" | "-previousAttacks" | "previousScans" | "-previousScans" | "change" | "-change" | "attempt_credentials" | "-attempt_credentials" | "attempt_login" | "-attempt_login" | "attempt_password" | "-attempt_password" | "attempt_username" | "-attempt_username" | "commands" | "-commands" | "malware_hash" | "-malware_hash" | "malware_site" | "-malware_site" | "malware_type" | "-malware_type" | "src_asn" | "-src_asn" | "src_country" | "-src_country" | "src_ip" | "-src_ip" | "src_port" | "-src_port" | "protocol" | "-protocol" | "sensor" | "-sensor" | "dst_asn" | "-dst_asn" | "dst_country" | "-dst_country" | "dst_ip" | "-dst_ip" | "dst_port" | "-dst_port" | "traffic_type" | "-traffic_type" | "client_version" | "-client_version" | "client_hassh" | "-client_hassh" | "key_fingerprint" | "-key_fingerprint" | "command_line" | "-command_line" | "download_url" | "-download_url" | "command_url" | "-command_url" | "forwarding_target" | "-forwarding_target" | "src_network" | "-src_network" | "script_id" | "-script_id" | "attempt_method" | "-attempt_method" | "honeypot" | "-honeypot" | "tag" | "-tag" | "technique" | "-technique" | "planted_key" | "-planted_key" | "malware_filename" | "-malware_filename" | "event_type" | "-event_type" | "command_pattern" | "-command_pattern" | "forwarding_port" | "-forwarding_port" | "malware_kind" | "-malware_kind" | "malware_architecture" | "-malware_architecture";
                "session-id"?: components["parameters"]["session-id"];
                session?: components["parameters"]["session"];
                commands?: components["parameters"]["commands"];
                "dst-ip"?: components["parameters"]["dst-ip"];
                "dst-port"?: components["parameters"]["dst-port"];
                "dst-asn"?: components["parameters"]["dst-asn"];
                "dst-country"?: components["parameters"]["dst-country"];
                duration?: components["parameters"]["duration"];
                protocol?: components["parameters"]["protocol"];
                sensor?: components["parameters"]["sensor"];
                "src-ip"?: components["parameters"]["src-ip"];
                "src-port"?: components["parameters"]["src-port"];
                "src-asn"?: components["parameters"]["src-asn"];
                "src-country"?: components["parameters"]["src-country"];
                timestamp?: components["parameters"]["timestamp"];
                "traffic-type"?: components["parameters"]["traffic-type"];
                "attempt-id"?: components["parameters"]["attempt-id"];
                "attempt-session"?: components["parameters"]["attempt-session"];
                "attempt-login"?: components["parameters"]["attempt-login"];
                "attempt-credentials"?: components["parameters"]["attempt-credentials"];
                "attempt-username"?: components["parameters"]["attempt-username"];
                "attempt-password"?: components["parameters"]["attempt-password"];
                "malware-id"?: components["parameters"]["malware-id"];
                "malware-session"?: components["parameters"]["malware-session"];
                "malware-hash"?: components["parameters"]["malware-hash"];
                "malware-site"?: components["parameters"]["malware-site"];
                "malware-type"?: components["parameters"]["malware-type"];
                "client-version"?: components["parameters"]["client-version"];
                "client-hassh"?: components["parameters"]["client-hassh"];
                "key-fingerprint"?: components["parameters"]["key-fingerprint"];
                "command-line"?: components["parameters"]["command-line"];
                "download-url"?: components["parameters"]["download-url"];
                "command-url"?: components["parameters"]["command-url"];
                "forwarding-target"?: components["parameters"]["forwarding-target"];
                "src-network"?: components["parameters"]["src-network"];
                "script-id"?: components["parameters"]["script-id"];
                "attempt-method"?: components["parameters"]["attempt-method"];
                honeypot?: components["parameters"]["honeypot"];
                tag?: components["parameters"]["tag"];
                technique?: components["parameters"]["technique"];
                "session-stage"?: components["parameters"]["session-stage"];
                "planted-key"?: components["parameters"]["planted-key"];
                "malware-filename"?: components["parameters"]["malware-filename"];
                "event-type"?: components["parameters"]["event-type"];
                "command-pattern"?: components["parameters"]["command-pattern"];
                "forwarding-port"?: components["parameters"]["forwarding-port"];
                "attempt-count"?: components["parameters"]["attempt-count"];
                "command-count"?: components["parameters"]["command-count"];
                "malware-count"?: components["parameters"]["malware-count"];
                compare?: components["parameters"]["compare"];
                new?: components["parameters"]["new"];
                by?: components["parameters"]["by"];
                "min-attacks"?: components["parameters"]["item-min-attacks"];
                "max-attacks"?: components["parameters"]["max-attacks"];
                format?: components["parameters"]["item-format"];
                escape?: components["parameters"]["escape"];
                "malware-kind"?: components["parameters"]["malware-kind"];
                "malware-architecture"?: components["parameters"]["malware-architecture"];
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    "X-RateLimit-Limit": components["headers"]["X-RateLimit-Limit"];
                    "X-RateLimit-Remaining": components["headers"]["X-RateLimit-Remaining"];
                    "X-RateLimit-Reset": components["headers"]["X-RateLimit-Reset"];
                    ETag: components["headers"]["ETag"];
                    "X-Data-Version": components["headers"]["X-Data-Version"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["SessionStageListResponse"];
                };
            };
            304: components["responses"]["NotModified"];
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            406: components["responses"]["NotAcceptable"];
            429: components["responses"]["TooManyRequests"];
            503: components["responses"]["Unavailable"];
            default: components["responses"]["OtherError"];
        };
    };
    getSessionStage: {
        parameters: {
            query?: {
                start?: components["parameters"]["start"];
                end?: components["parameters"]["end"];
                filter?: components["parameters"]["filter"];
                metrics?: components["parameters"]["metrics"];
            };
            header?: never;
            path: {
                stage: "scan" | "refused" | "logged-in" | "commands" | "delivery";
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    "X-RateLimit-Limit": components["headers"]["X-RateLimit-Limit"];
                    "X-RateLimit-Remaining": components["headers"]["X-RateLimit-Remaining"];
                    "X-RateLimit-Reset": components["headers"]["X-RateLimit-Reset"];
                    ETag: components["headers"]["ETag"];
                    "X-Data-Version": components["headers"]["X-Data-Version"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["SessionStageResponse"];
                };
            };
            304: components["responses"]["NotModified"];
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            404: components["responses"]["NotFound"];
            406: components["responses"]["NotAcceptable"];
            429: components["responses"]["TooManyRequests"];
            503: components["responses"]["Unavailable"];
            default: components["responses"]["OtherError"];
        };
    };
    listPlantedKeys: {
        parameters: {
            query?: {
                key?: string;
                start?: components["parameters"]["start"];
                end?: components["parameters"]["end"];
                filter?: components["parameters"]["filter"];
                metrics?: components["parameters"]["metrics"];
                top?: components["parameters"]["top"];
                sort?: "planted_key" | "-planted_key" | "numberAttacks" | "-numberAttacks" | "numberScans" | "-numberScans" | "numberIps" | "-numberIps" | "numberRecords" | "-numberRecords" | "firstSeen" | "-firstSeen" | "lastSeen" | "-lastSeen" | "numberSensors" | "-numberSensors" | "numberDays" | "-numberDays" | "previousAttacks" | "-previousAttacks" | "previousScans" | "-previousScans" | "change" | "-change" | "attempt_credentials" | "-attempt_credentials" | "attempt_login" | "-attempt_login" | "attempt_password" | "-attempt_password" | "attempt_username" | "-attempt_username" | "commands" | "-commands" | "malware_hash" | "-malware_hash" | "malware_site" | "-malware_site" | "malware_type" | "-malware_type" | "src_asn" | "-src_asn" | "src_country" | "-src_country" | "src_ip" | "-src_ip" | "src_port" | "-src_port" | "protocol" | "-protocol" | "sensor" | "-sensor" | "dst_asn" | "-dst_asn" | "dst_country" | "-dst_country" | "dst_ip" | "-dst_ip" | "dst_port" | "-dst_port" | "traffic_type" | "-traffic_type" | "client_version" | "-client_version" | "client_hassh" | "-client_hassh" | "key_fingerprint" | "-key_fingerprint" | "command_line" | "-command_line" | "download_url" | "-download_url" | "command_url" | "-command_url" | "forwarding_target" | "-forwarding_target" | "src_network" | "-src_network" | "script_id" | "-script_id" | "attempt_method" | "-attempt_method" | "honeypot" | "-honeypot" | "tag" | "-tag" | "technique" | "-technique" | "session_stage" | "-session_stage" | "malware_filename" | "-malware_filename" | "event_type" | "-event_type" | "command_pattern" | "-command_pattern" | "forwarding_port" | "-forwarding_port" | "malware_kind" | "-malware_kind" | "malware_architecture" | "-malware_architecture";
                "session-id"?: components["parameters"]["session-id"];
                session?: components["parameters"]["session"];
                commands?: components["parameters"]["commands"];
                "dst-ip"?: components["parameters"]["dst-ip"];
                "dst-port"?: components["parameters"]["dst-port"];
                "dst-asn"?: components["parameters"]["dst-asn"];
                "dst-country"?: components["parameters"]["dst-country"];
                duration?: components["parameters"]["duration"];
                protocol?: components["parameters"]["protocol"];
                sensor?: components["parameters"]["sensor"];
                "src-ip"?: components["parameters"]["src-ip"];
                "src-port"?: components["parameters"]["src-port"];
                "src-asn"?: components["parameters"]["src-asn"];
                "src-country"?: components["parameters"]["src-country"];
                timestamp?: components["parameters"]["timestamp"];
                "traffic-type"?: components["parameters"]["traffic-type"];
                "attempt-id"?: components["parameters"]["attempt-id"];
                "attempt-session"?: components["parameters"]["attempt-session"];
                "attempt-login"?: components["parameters"]["attempt-login"];
                "attempt-credentials"?: components["parameters"]["attempt-credentials"];
                "attempt-username"?: components["parameters"]["attempt-username"];
                "attempt-password"?: components["parameters"]["attempt-password"];
                "malware-id"?: components["parameters"]["malware-id"];
                "malware-session"?: components["parameters"]["malware-session"];
                "malware-hash"?: components["parameters"]["malware-hash"];
                "malware-site"?: components["parameters"]["malware-site"];
                "malware-type"?: components["parameters"]["malware-type"];
                "client-version"?: components["parameters"]["client-version"];
                "client-hassh"?: components["parameters"]["client-hassh"];
                "key-fingerprint"?: components["parameters"]["key-fingerprint"];
                "command-line"?: components["parameters"]["command-line"];
                "download-url"?: components["parameters"]["download-url"];
                "command-url"?: components["parameters"]["command-url"];
                "forwarding-target"?: components["parameters"]["forwarding-target"];
                "src-network"?: components["parameters"]["src-network"];
                "script-id"?: components["parameters"]["script-id"];
                "attempt-method"?: components["parameters"]["attempt-method"];
                honeypot?: components["parameters"]["honeypot"];
                tag?: components["parameters"]["tag"];
                technique?: components["parameters"]["technique"];
                "session-stage"?: components["parameters"]["session-stage"];
                "planted-key"?: components["parameters"]["planted-key"];
                "malware-filename"?: components["parameters"]["malware-filename"];
                "event-type"?: components["parameters"]["event-type"];
                "command-pattern"?: components["parameters"]["command-pattern"];
                "forwarding-port"?: components["parameters"]["forwarding-port"];
                "attempt-count"?: components["parameters"]["attempt-count"];
                "command-count"?: components["parameters"]["command-count"];
                "malware-count"?: components["parameters"]["malware-count"];
                compare?: components["parameters"]["compare"];
                new?: components["parameters"]["new"];
                by?: components["parameters"]["by"];
                "min-attacks"?: components["parameters"]["item-min-attacks"];
                "max-attacks"?: components["parameters"]["max-attacks"];
                format?: components["parameters"]["item-format"];
                escape?: components["parameters"]["escape"];
                "malware-kind"?: components["parameters"]["malware-kind"];
                "malware-architecture"?: components["parameters"]["malware-architecture"];
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    "X-RateLimit-Limit": components["headers"]["X-RateLimit-Limit"];
                    "X-RateLimit-Remaining": components["headers"]["X-RateLimit-Remaining"];
                    "X-RateLimit-Reset": components["headers"]["X-RateLimit-Reset"];
                    ETag: components["headers"]["ETag"];
                    "X-Data-Version": components["headers"]["X-Data-Version"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["PlantedKeyListResponse"];
                };
            };
            304: components["responses"]["NotModified"];
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            406: components["responses"]["NotAcceptable"];
            429: components["responses"]["TooManyRequests"];
            503: components["responses"]["Unavailable"];
            default: components["responses"]["OtherError"];
        };
    };
    getPlantedKey: {
        parameters: {
            query?: {
                start?: components["parameters"]["start"];
                end?: components["parameters"]["end"];
                filter?: components["parameters"]["filter"];
                metrics?: components["parameters"]["metrics"];
            };
            header?: never;
            path: {
                key: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    "X-RateLimit-Limit": components["headers"]["X-RateLimit-Limit"];
                    "X-RateLimit-Remaining": components["headers"]["X-RateLimit-Remaining"];
                    "X-RateLimit-Reset": components["headers"]["X-RateLimit-Reset"];
                    ETag: components["headers"]["ETag"];
                    "X-Data-Version": components["headers"]["X-Data-Version"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["PlantedKeyResponse"];
                };
            };
            304: components["responses"]["NotModified"];
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            404: components["responses"]["NotFound"];
            406: components["responses"]["NotAcceptable"];
            429: components["responses"]["TooManyRequests"];
            503: components["responses"]["Unavailable"];
            default: components["responses"]["OtherError"];
        };
    };
    listMalwareFilenames: {
        parameters: {
            query?: {
                filename?: string;
                start?: components["parameters"]["start"];
                end?: components["parameters"]["end"];
                filter?: components["parameters"]["filter"];
                metrics?: components["parameters"]["metrics"];
                top?: components["parameters"]["top"];
                sort?: "malware_filename" | "-malware_filename" | "numberAttacks" | "-numberAttacks" | "numberScans" | "-numberScans" | "numberIps" | "-numberIps" | "numberRecords" | "-numberRecords" | "firstSeen" | "-firstSeen" | "lastSeen" | "-lastSeen" | "numberSensors" | "-numberSensors" | "numberDays" | "-numberDays" | "previousAttacks" | "-previousAttacks" | "previousScans" | "-previousScans" | "change" | "-change" | "attempt_credentials" | "-attempt_credentials" | "attempt_login" | "-attempt_login" | "attempt_password" | "-attempt_password" | "attempt_username" | "-attempt_username" | "commands" | "-commands" | "malware_hash" | "-malware_hash" | "malware_site" | "-malware_site" | "malware_type" | "-malware_type" | "src_asn" | "-src_asn" | "src_country" | "-src_country" | "src_ip" | "-src_ip" | "src_port" | "-src_port" | "protocol" | "-protocol" | "sensor" | "-sensor" | "dst_asn" | "-dst_asn" | "dst_country" | "-dst_country" | "dst_ip" | "-dst_ip" | "dst_port" | "-dst_port" | "traffic_type" | "-traffic_type" | "client_version" | "-client_version" | "client_hassh" | "-client_hassh" | "key_fingerprint" | "-key_fingerprint" | "command_line" | "-command_line" | "download_url" | "-download_url" | "command_url" | "-command_url" | "forwarding_target" | "-forwarding_target" | "src_network" | "-src_network" | "script_id" | "-script_id" | "attempt_method" | "-attempt_method" | "honeypot" | "-honeypot" | "tag" | "-tag" | "technique" | "-technique" | "session_stage" | "-session_stage" | "planted_key" | "-planted_key" | "event_type" | "-event_type" | "command_pattern" | "-command_pattern" | "forwarding_port" | "-forwarding_port" | "malware_kind" | "-malware_kind" | "malware_architecture" | "-malware_architecture";
                "session-id"?: components["parameters"]["session-id"];
                session?: components["parameters"]["session"];
                commands?: components["parameters"]["commands"];
                "dst-ip"?: components["parameters"]["dst-ip"];
                "dst-port"?: components["parameters"]["dst-port"];
                "dst-asn"?: components["parameters"]["dst-asn"];
                "dst-country"?: components["parameters"]["dst-country"];
                duration?: components["parameters"]["duration"];
                protocol?: components["parameters"]["protocol"];
                sensor?: components["parameters"]["sensor"];
                "src-ip"?: components["parameters"]["src-ip"];
                "src-port"?: components["parameters"]["src-port"];
                "src-asn"?: components["parameters"]["src-asn"];
                "src-country"?: components["parameters"]["src-country"];
                timestamp?: components["parameters"]["timestamp"];
                "traffic-type"?: components["parameters"]["traffic-type"];
                "attempt-id"?: components["parameters"]["attempt-id"];
                "attempt-session"?: components["parameters"]["attempt-session"];
                "attempt-login"?: components["parameters"]["attempt-login"];
                "attempt-credentials"?: components["parameters"]["attempt-credentials"];
                "attempt-username"?: components["parameters"]["attempt-username"];
                "attempt-password"?: components["parameters"]["attempt-password"];
                "malware-id"?: components["parameters"]["malware-id"];
                "malware-session"?: components["parameters"]["malware-session"];
                "malware-hash"?: components["parameters"]["malware-hash"];
                "malware-site"?: components["parameters"]["malware-site"];
                "malware-type"?: components["parameters"]["malware-type"];
                "client-version"?: components["parameters"]["client-version"];
                "client-hassh"?: components["parameters"]["client-hassh"];
                "key-fingerprint"?: components["parameters"]["key-fingerprint"];
                "command-line"?: components["parameters"]["command-line"];
                "download-url"?: components["parameters"]["download-url"];
                "command-url"?: components["parameters"]["command-url"];
                "forwarding-target"?: components["parameters"]["forwarding-target"];
                "src-network"?: components["parameters"]["src-network"];
                "script-id"?: components["parameters"]["script-id"];
                "attempt-method"?: components["parameters"]["attempt-method"];
                honeypot?: components["parameters"]["honeypot"];
                tag?: components["parameters"]["tag"];
                technique?: components["parameters"]["technique"];
                "session-stage"?: components["parameters"]["session-stage"];
                "planted-key"?: components["parameters"]["planted-key"];
                "malware-filename"?: components["parameters"]["malware-filename"];
                "event-type"?: components["parameters"]["event-type"];
                "command-pattern"?: components["parameters"]["command-pattern"];
                "forwarding-port"?: components["parameters"]["forwarding-port"];
                "attempt-count"?: components["parameters"]["attempt-count"];
                "command-count"?: components["parameters"]["command-count"];
                "malware-count"?: components["parameters"]["malware-count"];
                compare?: components["parameters"]["compare"];
                new?: components["parameters"]["new"];
                by?: components["parameters"]["by"];
                "min-attacks"?: components["parameters"]["item-min-attacks"];
                "max-attacks"?: components["parameters"]["max-attacks"];
                format?: components["parameters"]["item-format"];
                escape?: components["parameters"]["escape"];
                "malware-kind"?: components["parameters"]["malware-kind"];
                "malware-architecture"?: components["parameters"]["malware-architecture"];
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    "X-RateLimit-Limit": components["headers"]["X-RateLimit-Limit"];
                    "X-RateLimit-Remaining": components["headers"]["X-RateLimit-Remaining"];
                    "X-RateLimit-Reset": components["headers"]["X-RateLimit-Reset"];
                    ETag: components["headers"]["ETag"];
                    "X-Data-Version": components["headers"]["X-Data-Version"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["MalwareFilenameListResponse"];
                };
            };
            304: components["responses"]["NotModified"];
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            406: components["responses"]["NotAcceptable"];
            429: components["responses"]["TooManyRequests"];
            503: components["responses"]["Unavailable"];
            default: components["responses"]["OtherError"];
        };
    };
    getMalwareFilename: {
        parameters: {
            query?: {
                start?: components["parameters"]["start"];
                end?: components["parameters"]["end"];
                filter?: components["parameters"]["filter"];
                metrics?: components["parameters"]["metrics"];
            };
            header?: never;
            path: {
                filename: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    "X-RateLimit-Limit": components["headers"]["X-RateLimit-Limit"];
                    "X-RateLimit-Remaining": components["headers"]["X-RateLimit-Remaining"];
                    "X-RateLimit-Reset": components["headers"]["X-RateLimit-Reset"];
                    ETag: components["headers"]["ETag"];
                    "X-Data-Version": components["headers"]["X-Data-Version"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["MalwareFilenameResponse"];
                };
            };
            304: components["responses"]["NotModified"];
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            404: components["responses"]["NotFound"];
            406: components["responses"]["NotAcceptable"];
            429: components["responses"]["TooManyRequests"];
            503: components["responses"]["Unavailable"];
            default: components["responses"]["OtherError"];
        };
    };
    listEventTypes: {
        parameters: {
            query?: {
                type?: string;
                start?: components["parameters"]["start"];
                end?: components["parameters"]["end"];
                filter?: components["parameters"]["filter"];
                metrics?: components["parameters"]["metrics"];
                top?: components["parameters"]["top"];
                sort?: "event_type" | "-event_type" | "numberAttacks" | "-numberAttacks" | "numberScans" | "-numberScans" | "numberIps" | "-numberIps" | "numberRecords" | "-numberRecords" | "firstSeen" | "-firstSeen" | "lastSeen" | "-lastSeen" | "numberSensors" | "-numberSensors" | "numberDays" | "-numberDays" | "previousAttacks" | "-previousAttacks" | "previousScans" | "-previousScans" | "change" | "-change" | "attempt_credentials" | "-attempt_credentials" | "attempt_login" | "-attempt_login" | "attempt_password" | "-attempt_password" | "attempt_username" | "-attempt_username" | "commands" | "-commands" | "malware_hash" | "-malware_hash" | "malware_site" | "-malware_site" | "malware_type" | "-malware_type" | "src_asn" | "-src_asn" | "src_country" | "-src_country" | "src_ip" | "-src_ip" | "src_port" | "-src_port" | "protocol" | "-protocol" | "sensor" | "-sensor" | "dst_asn" | "-dst_asn" | "dst_country" | "-dst_country" | "dst_ip" | "-dst_ip" | "dst_port" | "-dst_port" | "traffic_type" | "-traffic_type" | "client_version" | "-client_version" | "client_hassh" | "-client_hassh" | "key_fingerprint" | "-key_fingerprint" | "command_line" | "-command_line" | "download_url" | "-download_url" | "command_url" | "-command_url" | "forwarding_target" | "-forwarding_target" | "src_network" | "-src_network" | "script_id" | "-script_id" | "attempt_method" | "-attempt_method" | "honeypot" | "-honeypot" | "tag" | "-tag" | "technique" | "-technique" | "session_stage" | "-session_stage" | "planted_key" | "-planted_key" | "malware_filename" | "-malware_filename" | "command_pattern" | "-command_pattern" | "forwarding_port" | "-forwarding_port" | "malware_kind" | "-malware_kind" | "malware_architecture" | "-malware_architecture";
                "session-id"?: components["parameters"]["session-id"];
                session?: components["parameters"]["session"];
                commands?: components["parameters"]["commands"];
                "dst-ip"?: components["parameters"]["dst-ip"];
                "dst-port"?: components["parameters"]["dst-port"];
                "dst-asn"?: components["parameters"]["dst-asn"];
                "dst-country"?: components["parameters"]["dst-country"];
                duration?: components["parameters"]["duration"];
                protocol?: components["parameters"]["protocol"];
                sensor?: components["parameters"]["sensor"];
                "src-ip"?: components["parameters"]["src-ip"];
                "src-port"?: components["parameters"]["src-port"];
                "src-asn"?: components["parameters"]["src-asn"];
                "src-country"?: components["parameters"]["src-country"];
                timestamp?: components["parameters"]["timestamp"];
                "traffic-type"?: components["parameters"]["traffic-type"];
                "attempt-id"?: components["parameters"]["attempt-id"];
                "attempt-session"?: components["parameters"]["attempt-session"];
                "attempt-login"?: components["parameters"]["attempt-login"];
                "attempt-credentials"?: components["parameters"]["attempt-credentials"];
                "attempt-username"?: components["parameters"]["attempt-username"];
                "attempt-password"?: components["parameters"]["attempt-password"];
                "malware-id"?: components["parameters"]["malware-id"];
                "malware-session"?: components["parameters"]["malware-session"];
                "malware-hash"?: components["parameters"]["malware-hash"];
                "malware-site"?: components["parameters"]["malware-site"];
                "malware-type"?: components["parameters"]["malware-type"];
                "client-version"?: components["parameters"]["client-version"];
                "client-hassh"?: components["parameters"]["client-hassh"];
                "key-fingerprint"?: components["parameters"]["key-fingerprint"];
                "command-line"?: components["parameters"]["command-line"];
                "download-url"?: components["parameters"]["download-url"];
                "command-url"?: components["parameters"]["command-url"];
                "forwarding-target"?: components["parameters"]["forwarding-target"];
                "src-network"?: components["parameters"]["src-network"];
                "script-id"?: components["parameters"]["script-id"];
                "attempt-method"?: components["parameters"]["attempt-method"];
                honeypot?: components["parameters"]["honeypot"];
                tag?: components["parameters"]["tag"];
                technique?: components["parameters"]["technique"];
                "session-stage"?: components["parameters"]["session-stage"];
                "planted-key"?: components["parameters"]["planted-key"];
                "malware-filename"?: components["parameters"]["malware-filename"];
                "event-type"?: components["parameters"]["event-type"];
                "command-pattern"?: components["parameters"]["command-pattern"];
                "forwarding-port"?: components["parameters"]["forwarding-port"];
                "attempt-count"?: components["parameters"]["attempt-count"];
                "command-count"?: components["parameters"]["command-count"];
                "malware-count"?: components["parameters"]["malware-count"];
                compare?: components["parameters"]["compare"];
                new?: components["parameters"]["new"];
                by?: components["parameters"]["by"];
                "min-attacks"?: components["parameters"]["item-min-attacks"];
                "max-attacks"?: components["parameters"]["max-attacks"];
                format?: components["parameters"]["item-format"];
                escape?: components["parameters"]["escape"];
                "malware-kind"?: components["parameters"]["malware-kind"];
                "malware-architecture"?: components["parameters"]["malware-architecture"];
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    "X-RateLimit-Limit": components["headers"]["X-RateLimit-Limit"];
                    "X-RateLimit-Remaining": components["headers"]["X-RateLimit-Remaining"];
                    "X-RateLimit-Reset": components["headers"]["X-RateLimit-Reset"];
                    ETag: components["headers"]["ETag"];
                    "X-Data-Version": components["headers"]["X-Data-Version"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["EventTypeListResponse"];
                };
            };
            304: components["responses"]["NotModified"];
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            406: components["responses"]["NotAcceptable"];
            429: components["responses"]["TooManyRequests"];
            503: components["responses"]["Unavailable"];
            default: components["responses"]["OtherError"];
        };
    };
    getEventType: {
        parameters: {
            query?: {
                start?: components["parameters"]["start"];
                end?: components["parameters"]["end"];
                filter?: components["parameters"]["filter"];
                metrics?: components["parameters"]["metrics"];
            };
            header?: never;
            path: {
                type: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    "X-RateLimit-Limit": components["headers"]["X-RateLimit-Limit"];
                    "X-RateLimit-Remaining": components["headers"]["X-RateLimit-Remaining"];
                    "X-RateLimit-Reset": components["headers"]["X-RateLimit-Reset"];
                    ETag: components["headers"]["ETag"];
                    "X-Data-Version": components["headers"]["X-Data-Version"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["EventTypeResponse"];
                };
            };
            304: components["responses"]["NotModified"];
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            404: components["responses"]["NotFound"];
            406: components["responses"]["NotAcceptable"];
            429: components["responses"]["TooManyRequests"];
            503: components["responses"]["Unavailable"];
            default: components["responses"]["OtherError"];
        };
    };
    listCommandPatterns: {
        parameters: {
            query?: {
                pattern?: string;
                start?: components["parameters"]["start"];
                end?: components["parameters"]["end"];
                filter?: components["parameters"]["filter"];
                metrics?: components["parameters"]["metrics"];
                top?: components["parameters"]["top"];
                sort?: "command_pattern" | "-command_pattern" | "numberAttacks" | "-numberAttacks" | "numberScans" | "-numberScans" | "numberIps" | "-numberIps" | "numberRecords" | "-numberRecords" | "firstSeen" | "-firstSeen" | "lastSeen" | "-lastSeen" | "numberSensors" | "-numberSensors" | "numberDays" | "-numberDays" | "previousAttacks" | "-previousAttacks" | "previousScans" | "-previousScans" | "change" | "-change" | "attempt_credentials" | "-attempt_credentials" | "attempt_login" | "-attempt_login" | "attempt_password" | "-attempt_password" | "attempt_username" | "-attempt_username" | "commands" | "-commands" | "malware_hash" | "-malware_hash" | "malware_site" | "-malware_site" | "malware_type" | "-malware_type" | "src_asn" | "-src_asn" | "src_country" | "-src_country" | "src_ip" | "-src_ip" | "src_port" | "-src_port" | "protocol" | "-protocol" | "sensor" | "-sensor" | "dst_asn" | "-dst_asn" | "dst_country" | "-dst_country" | "dst_ip" | "-dst_ip" | "dst_port" | "-dst_port" | "traffic_type" | "-traffic_type" | "client_version" | "-client_version" | "client_hassh" | "-client_hassh" | "key_fingerprint" | "-key_fingerprint" | "command_line" | "-command_line" | "download_url" | "-download_url" | "command_url" | "-command_url" | "forwarding_target" | "-forwarding_target" | "src_network" | "-src_network" | "script_id" | "-script_id" | "attempt_method" | "-attempt_method" | "honeypot" | "-honeypot" | "tag" | "-tag" | "technique" | "-technique" | "session_stage" | "-session_stage" | "planted_key" | "-planted_key" | "malware_filename" | "-malware_filename" | "event_type" | "-event_type" | "forwarding_port" | "-forwarding_port" | "malware_kind" | "-malware_kind" | "malware_architecture" | "-malware_architecture";
                "session-id"?: components["parameters"]["session-id"];
                session?: components["parameters"]["session"];
                commands?: components["parameters"]["commands"];
                "dst-ip"?: components["parameters"]["dst-ip"];
                "dst-port"?: components["parameters"]["dst-port"];
                "dst-asn"?: components["parameters"]["dst-asn"];
                "dst-country"?: components["parameters"]["dst-country"];
                duration?: components["parameters"]["duration"];
                protocol?: components["parameters"]["protocol"];
                sensor?: components["parameters"]["sensor"];
                "src-ip"?: components["parameters"]["src-ip"];
                "src-port"?: components["parameters"]["src-port"];
                "src-asn"?: components["parameters"]["src-asn"];
                "src-country"?: components["parameters"]["src-country"];
                timestamp?: components["parameters"]["timestamp"];
                "traffic-type"?: components["parameters"]["traffic-type"];
                "attempt-id"?: components["parameters"]["attempt-id"];
                "attempt-session"?: components["parameters"]["attempt-session"];
                "attempt-login"?: components["parameters"]["attempt-login"];
                "attempt-credentials"?: components["parameters"]["attempt-credentials"];
                "attempt-username"?: components["parameters"]["attempt-username"];
                "attempt-password"?: components["parameters"]["attempt-password"];
                "malware-id"?: components["parameters"]["malware-id"];
                "malware-session"?: components["parameters"]["malware-session"];
                "malware-hash"?: components["parameters"]["malware-hash"];
                "malware-site"?: components["parameters"]["malware-site"];
                "malware-type"?: components["parameters"]["malware-type"];
                "client-version"?: components["parameters"]["client-version"];
                "client-hassh"?: components["parameters"]["client-hassh"];
                "key-fingerprint"?: components["parameters"]["key-fingerprint"];
                "command-line"?: components["parameters"]["command-line"];
                "download-url"?: components["parameters"]["download-url"];
                "command-url"?: components["parameters"]["command-url"];
                "forwarding-target"?: components["parameters"]["forwarding-target"];
                "src-network"?: components["parameters"]["src-network"];
                "script-id"?: components["parameters"]["script-id"];
                "attempt-method"?: components["parameters"]["attempt-method"];
                honeypot?: components["parameters"]["honeypot"];
                tag?: components["parameters"]["tag"];
                technique?: components["parameters"]["technique"];
                "session-stage"?: components["parameters"]["session-stage"];
                "planted-key"?: components["parameters"]["planted-key"];
                "malware-filename"?: components["parameters"]["malware-filename"];
                "event-type"?: components["parameters"]["event-type"];
                "command-pattern"?: components["parameters"]["command-pattern"];
                "forwarding-port"?: components["parameters"]["forwarding-port"];
                "attempt-count"?: components["parameters"]["attempt-count"];
                "command-count"?: components["parameters"]["command-count"];
                "malware-count"?: components["parameters"]["malware-count"];
                compare?: components["parameters"]["compare"];
                new?: components["parameters"]["new"];
                by?: components["parameters"]["by"];
                "min-attacks"?: components["parameters"]["item-min-attacks"];
                "max-attacks"?: components["parameters"]["max-attacks"];
                format?: components["parameters"]["item-format"];
                escape?: components["parameters"]["escape"];
                "malware-kind"?: components["parameters"]["malware-kind"];
                "malware-architecture"?: components["parameters"]["malware-architecture"];
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    "X-RateLimit-Limit": components["headers"]["X-RateLimit-Limit"];
                    "X-RateLimit-Remaining": components["headers"]["X-RateLimit-Remaining"];
                    "X-RateLimit-Reset": components["headers"]["X-RateLimit-Reset"];
                    ETag: components["headers"]["ETag"];
                    "X-Data-Version": components["headers"]["X-Data-Version"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["CommandPatternListResponse"];
                };
            };
            304: components["responses"]["NotModified"];
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            406: components["responses"]["NotAcceptable"];
            429: components["responses"]["TooManyRequests"];
            503: components["responses"]["Unavailable"];
            default: components["responses"]["OtherError"];
        };
    };
    getCommandPattern: {
        parameters: {
            query?: {
                start?: components["parameters"]["start"];
                end?: components["parameters"]["end"];
                filter?: components["parameters"]["filter"];
                metrics?: components["parameters"]["metrics"];
            };
            header?: never;
            path: {
                pattern: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    "X-RateLimit-Limit": components["headers"]["X-RateLimit-Limit"];
                    "X-RateLimit-Remaining": components["headers"]["X-RateLimit-Remaining"];
                    "X-RateLimit-Reset": components["headers"]["X-RateLimit-Reset"];
                    ETag: components["headers"]["ETag"];
                    "X-Data-Version": components["headers"]["X-Data-Version"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["CommandPatternResponse"];
                };
            };
            304: components["responses"]["NotModified"];
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            404: components["responses"]["NotFound"];
            406: components["responses"]["NotAcceptable"];
            429: components["responses"]["TooManyRequests"];
            503: components["responses"]["Unavailable"];
            default: components["responses"]["OtherError"];
        };
    };
    listForwardingPorts: {
        parameters: {
            query?: {
                port?: number;
                start?: components["parameters"]["start"];
                end?: components["parameters"]["end"];
                filter?: components["parameters"]["filter"];
                metrics?: components["parameters"]["metrics"];
                top?: components["parameters"]["top"];
                sort?: "forwarding_port" | "-forwarding_port" | "numberAttacks" | "-numberAttacks" | "numberScans" | "-numberScans" | "numberIps" | "-numberIps" | "numberRecords" | "-numberRecords" | "firstSeen" | "-firstSeen" | "lastSeen" | "-lastSeen" | "numberSensors" | "-numberSensors" | "numberDays" | "-numberDays" | "previousAttacks" | "-previousAttacks" | "previousScans" | "-previousScans" | "change" | "-change" | "attempt_credentials" | "-attempt_credentials" | "attempt_login" | "-attempt_login" | "attempt_password" | "-attempt_password" | "attempt_username" | "-attempt_username" | "commands" | "-commands" | "malware_hash" | "-malware_hash" | "malware_site" | "-malware_site" | "malware_type" | "-malware_type" | "src_asn" | "-src_asn" | "src_country" | "-src_country" | "src_ip" | "-src_ip" | "src_port" | "-src_port" | "protocol" | "-protocol" | "sensor" | "-sensor" | "dst_asn" | "-dst_asn" | "dst_country" | "-dst_country" | "dst_ip" | "-dst_ip" | "dst_port" | "-dst_port" | "traffic_type" | "-traffic_type" | "client_version" | "-client_version" | "client_hassh" | "-client_hassh" | "key_fingerprint" | "-key_fingerprint" | "command_line" | "-command_line" | "download_url" | "-download_url" | "command_url" | "-command_url" | "forwarding_target" | "-forwarding_target" | "src_network" | "-src_network" | "script_id" | "-script_id" | "attempt_method" | "-attempt_method" | "honeypot" | "-honeypot" | "tag" | "-tag" | "technique" | "-technique" | "session_stage" | "-session_stage" | "planted_key" | "-planted_key" | "malware_filename" | "-malware_filename" | "event_type" | "-event_type" | "command_pattern" | "-command_pattern" | "malware_kind" | "-malware_kind" | "malware_architecture" | "-malware_architecture";
                "session-id"?: components["parameters"]["session-id"];
                session?: components["parameters"]["session"];
                commands?: components["parameters"]["commands"];
                "dst-ip"?: components["parameters"]["dst-ip"];
                "dst-port"?: components["parameters"]["dst-port"];
                "dst-asn"?: components["parameters"]["dst-asn"];
                "dst-country"?: components["parameters"]["dst-country"];
                duration?: components["parameters"]["duration"];
                protocol?: components["parameters"]["protocol"];
                sensor?: components["parameters"]["sensor"];
                "src-ip"?: components["parameters"]["src-ip"];
                "src-port"?: components["parameters"]["src-port"];
                "src-asn"?: components["parameters"]["src-asn"];
                "src-country"?: components["parameters"]["src-country"];
                timestamp?: components["parameters"]["timestamp"];
                "traffic-type"?: components["parameters"]["traffic-type"];
                "attempt-id"?: components["parameters"]["attempt-id"];
                "attempt-session"?: components["parameters"]["attempt-session"];
                "attempt-login"?: components["parameters"]["attempt-login"];
                "attempt-credentials"?: components["parameters"]["attempt-credentials"];
                "attempt-username"?: components["parameters"]["attempt-username"];
                "attempt-password"?: components["parameters"]["attempt-password"];
                "malware-id"?: components["parameters"]["malware-id"];
                "malware-session"?: components["parameters"]["malware-session"];
                "malware-hash"?: components["parameters"]["malware-hash"];
                "malware-site"?: components["parameters"]["malware-site"];
                "malware-type"?: components["parameters"]["malware-type"];
                "client-version"?: components["parameters"]["client-version"];
                "client-hassh"?: components["parameters"]["client-hassh"];
                "key-fingerprint"?: components["parameters"]["key-fingerprint"];
                "command-line"?: components["parameters"]["command-line"];
                "download-url"?: components["parameters"]["download-url"];
                "command-url"?: components["parameters"]["command-url"];
                "forwarding-target"?: components["parameters"]["forwarding-target"];
                "src-network"?: components["parameters"]["src-network"];
                "script-id"?: components["parameters"]["script-id"];
                "attempt-method"?: components["parameters"]["attempt-method"];
                honeypot?: components["parameters"]["honeypot"];
                tag?: components["parameters"]["tag"];
                technique?: components["parameters"]["technique"];
                "session-stage"?: components["parameters"]["session-stage"];
                "planted-key"?: components["parameters"]["planted-key"];
                "malware-filename"?: components["parameters"]["malware-filename"];
                "event-type"?: components["parameters"]["event-type"];
                "command-pattern"?: components["parameters"]["command-pattern"];
                "forwarding-port"?: components["parameters"]["forwarding-port"];
                "attempt-count"?: components["parameters"]["attempt-count"];
                "command-count"?: components["parameters"]["command-count"];
                "malware-count"?: components["parameters"]["malware-count"];
                compare?: components["parameters"]["compare"];
                new?: components["parameters"]["new"];
                by?: components["parameters"]["by"];
                "min-attacks"?: components["parameters"]["item-min-attacks"];
                "max-attacks"?: components["parameters"]["max-attacks"];
                format?: components["parameters"]["item-format"];
                escape?: components["parameters"]["escape"];
                "malware-kind"?: components["parameters"]["malware-kind"];
                "malware-architecture"?: components["parameters"]["malware-architecture"];
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    "X-RateLimit-Limit": components["headers"]["X-RateLimit-Limit"];
                    "X-RateLimit-Remaining": components["headers"]["X-RateLimit-Remaining"];
                    "X-RateLimit-Reset": components["headers"]["X-RateLimit-Reset"];
                    ETag: components["headers"]["ETag"];
                    "X-Data-Version": components["headers"]["X-Data-Version"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ForwardingPortListResponse"];
                };
            };
            304: components["responses"]["NotModified"];
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            406: components["responses"]["NotAcceptable"];
            429: components["responses"]["TooManyRequests"];
            503: components["responses"]["Unavailable"];
            default: components["responses"]["OtherError"];
        };
    };
    getForwardingPort: {
        parameters: {
            query?: {
                start?: components["parameters"]["start"];
                end?: components["parameters"]["end"];
                filter?: components["parameters"]["filter"];
                metrics?: components["parameters"]["metrics"];
            };
            header?: never;
            path: {
                port: number;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    "X-RateLimit-Limit": components["headers"]["X-RateLimit-Limit"];
                    "X-RateLimit-Remaining": components["headers"]["X-RateLimit-Remaining"];
                    "X-RateLimit-Reset": components["headers"]["X-RateLimit-Reset"];
                    ETag: components["headers"]["ETag"];
                    "X-Data-Version": components["headers"]["X-Data-Version"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ForwardingPortResponse"];
                };
            };
            304: components["responses"]["NotModified"];
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            404: components["responses"]["NotFound"];
            406: components["responses"]["NotAcceptable"];
            429: components["responses"]["TooManyRequests"];
            503: components["responses"]["Unavailable"];
            default: components["responses"]["OtherError"];
        };
    };
    listMalwareKinds: {
        parameters: {
            query?: {
                kind?: string;
                start?: components["parameters"]["start"];
                end?: components["parameters"]["end"];
                filter?: components["parameters"]["filter"];
                metrics?: components["parameters"]["metrics"];
                top?: components["parameters"]["top"];
                sort?: "malware_kind" | "-malware_kind" | "numberAttacks" | "-numberAttacks" | "numberScans" | "-numberScans" | "numberIps" | "-numberIps" | "numberRecords" | "-numberRecords" | "firstSeen" | "-firstSeen" | "lastSeen" | "-lastSeen" | "numberSensors" | "-numberSensors" | "numberDays" | "-numberDays" | "previousAttacks" | "-previousAttacks" | "previousScans" | "-previousScans" | "change" | "-change" | "attempt_credentials" | "-attempt_credentials" | "attempt_login" | "-attempt_login" | "attempt_password" | "-attempt_password" | "attempt_username" | "-attempt_username" | "commands" | "-commands" | "malware_hash" | "-malware_hash" | "malware_site" | "-malware_site" | "malware_type" | "-malware_type" | "src_asn" | "-src_asn" | "src_country" | "-src_country" | "src_ip" | "-src_ip" | "src_port" | "-src_port" | "protocol" | "-protocol" | "sensor" | "-sensor" | "dst_asn" | "-dst_asn" | "dst_country" | "-dst_country" | "dst_ip" | "-dst_ip" | "dst_port" | "-dst_port" | "traffic_type" | "-traffic_type" | "client_version" | "-client_version" | "client_hassh" | "-client_hassh" | "key_fingerprint" | "-key_fingerprint" | "command_line" | "-command_line" | "download_url" | "-download_url" | "command_url" | "-command_url" | "forwarding_target" | "-forwarding_target" | "src_network" | "-src_network" | "script_id" | "-script_id" | "attempt_method" | "-attempt_method" | "honeypot" | "-honeypot" | "tag" | "-tag" | "technique" | "-technique" | "session_stage" | "-session_stage" | "planted_key" | "-planted_key" | "malware_filename" | "-malware_filename" | "event_type" | "-event_type" | "command_pattern" | "-command_pattern" | "forwarding_port" | "-forwarding_port" | "malware_architecture" | "-malware_architecture";
                "session-id"?: components["parameters"]["session-id"];
                session?: components["parameters"]["session"];
                commands?: components["parameters"]["commands"];
                "dst-ip"?: components["parameters"]["dst-ip"];
                "dst-port"?: components["parameters"]["dst-port"];
                "dst-asn"?: components["parameters"]["dst-asn"];
                "dst-country"?: components["parameters"]["dst-country"];
                duration?: components["parameters"]["duration"];
                protocol?: components["parameters"]["protocol"];
                sensor?: components["parameters"]["sensor"];
                "src-ip"?: components["parameters"]["src-ip"];
                "src-port"?: components["parameters"]["src-port"];
                "src-asn"?: components["parameters"]["src-asn"];
                "src-country"?: components["parameters"]["src-country"];
                timestamp?: components["parameters"]["timestamp"];
                "traffic-type"?: components["parameters"]["traffic-type"];
                "attempt-id"?: components["parameters"]["attempt-id"];
                "attempt-session"?: components["parameters"]["attempt-session"];
                "attempt-login"?: components["parameters"]["attempt-login"];
                "attempt-credentials"?: components["parameters"]["attempt-credentials"];
                "attempt-username"?: components["parameters"]["attempt-username"];
                "attempt-password"?: components["parameters"]["attempt-password"];
                "malware-id"?: components["parameters"]["malware-id"];
                "malware-session"?: components["parameters"]["malware-session"];
                "malware-hash"?: components["parameters"]["malware-hash"];
                "malware-site"?: components["parameters"]["malware-site"];
                "malware-type"?: components["parameters"]["malware-type"];
                "client-version"?: components["parameters"]["client-version"];
                "client-hassh"?: components["parameters"]["client-hassh"];
                "key-fingerprint"?: components["parameters"]["key-fingerprint"];
                "command-line"?: components["parameters"]["command-line"];
                "download-url"?: components["parameters"]["download-url"];
                "command-url"?: components["parameters"]["command-url"];
                "forwarding-target"?: components["parameters"]["forwarding-target"];
                "src-network"?: components["parameters"]["src-network"];
                "script-id"?: components["parameters"]["script-id"];
                "attempt-method"?: components["parameters"]["attempt-method"];
                honeypot?: components["parameters"]["honeypot"];
                tag?: components["parameters"]["tag"];
                technique?: components["parameters"]["technique"];
                "session-stage"?: components["parameters"]["session-stage"];
                "planted-key"?: components["parameters"]["planted-key"];
                "malware-filename"?: components["parameters"]["malware-filename"];
                "event-type"?: components["parameters"]["event-type"];
                "command-pattern"?: components["parameters"]["command-pattern"];
                "forwarding-port"?: components["parameters"]["forwarding-port"];
                "attempt-count"?: components["parameters"]["attempt-count"];
                "command-count"?: components["parameters"]["command-count"];
                "malware-count"?: components["parameters"]["malware-count"];
                compare?: components["parameters"]["compare"];
                new?: components["parameters"]["new"];
                by?: components["parameters"]["by"];
                "min-attacks"?: components["parameters"]["item-min-attacks"];
                "max-attacks"?: components["parameters"]["max-attacks"];
                format?: components["parameters"]["item-format"];
                escape?: components["parameters"]["escape"];
                "malware-kind"?: components["parameters"]["malware-kind"];
                "malware-architecture"?: components["parameters"]["malware-architecture"];
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    "X-RateLimit-Limit": components["headers"]["X-RateLimit-Limit"];
                    "X-RateLimit-Remaining": components["headers"]["X-RateLimit-Remaining"];
                    "X-RateLimit-Reset": components["headers"]["X-RateLimit-Reset"];
                    ETag: components["headers"]["ETag"];
                    "X-Data-Version": components["headers"]["X-Data-Version"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["MalwareKindListResponse"];
                };
            };
            304: components["responses"]["NotModified"];
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            406: components["responses"]["NotAcceptable"];
            429: components["responses"]["TooManyRequests"];
            503: components["responses"]["Unavailable"];
            default: components["responses"]["OtherError"];
        };
    };
    getMalwareKind: {
        parameters: {
            query?: {
                start?: components["parameters"]["start"];
                end?: components["parameters"]["end"];
                filter?: components["parameters"]["filter"];
                metrics?: components["parameters"]["metrics"];
            };
            header?: never;
            path: {
                kind: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    "X-RateLimit-Limit": components["headers"]["X-RateLimit-Limit"];
                    "X-RateLimit-Remaining": components["headers"]["X-RateLimit-Remaining"];
                    "X-RateLimit-Reset": components["headers"]["X-RateLimit-Reset"];
                    ETag: components["headers"]["ETag"];
                    "X-Data-Version": components["headers"]["X-Data-Version"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["MalwareKindResponse"];
                };
            };
            304: components["responses"]["NotModified"];
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            404: components["responses"]["NotFound"];
            406: components["responses"]["NotAcceptable"];
            429: components["responses"]["TooManyRequests"];
            503: components["responses"]["Unavailable"];
            default: components["responses"]["OtherError"];
        };
    };
    listMalwareArchitectures: {
        parameters: {
            query?: {
                architecture?: string;
                start?: components["parameters"]["start"];
                end?: components["parameters"]["end"];
                filter?: components["parameters"]["filter"];
                metrics?: components["parameters"]["metrics"];
                top?: components["parameters"]["top"];
                sort?: "malware_architecture" | "-malware_architecture" | "numberAttacks" | "-numberAttacks" | "numberScans" | "-numberScans" | "numberIps" | "-numberIps" | "numberRecords" | "-numberRecords" | "firstSeen" | "-firstSeen" | "lastSeen" | "-lastSeen" | "numberSensors" | "-numberSensors" | "numberDays" | "-numberDays" | "previousAttacks" | "-previousAttacks" | "previousScans" | "-previousScans" | "change" | "-change" | "attempt_credentials" | "-attempt_credentials" | "attempt_login" | "-attempt_login" | "attempt_password" | "-attempt_password" | "attempt_username" | "-attempt_username" | "commands" | "-commands" | "malware_hash" | "-malware_hash" | "malware_site" | "-malware_site" | "malware_type" | "-malware_type" | "src_asn" | "-src_asn" | "src_country" | "-src_country" | "src_ip" | "-src_ip" | "src_port" | "-src_port" | "protocol" | "-protocol" | "sensor" | "-sensor" | "dst_asn" | "-dst_asn" | "dst_country" | "-dst_country" | "dst_ip" | "-dst_ip" | "dst_port" | "-dst_port" | "traffic_type" | "-traffic_type" | "client_version" | "-client_version" | "client_hassh" | "-client_hassh" | "key_fingerprint" | "-key_fingerprint" | "command_line" | "-command_line" | "download_url" | "-download_url" | "command_url" | "-command_url" | "forwarding_target" | "-forwarding_target" | "src_network" | "-src_network" | "script_id" | "-script_id" | "attempt_method" | "-attempt_method" | "honeypot" | "-honeypot" | "tag" | "-tag" | "technique" | "-technique" | "session_stage" | "-session_stage" | "planted_key" | "-planted_key" | "malware_filename" | "-malware_filename" | "event_type" | "-event_type" | "command_pattern" | "-command_pattern" | "forwarding_port" | "-forwarding_port" | "malware_kind" | "-malware_kind";
                "session-id"?: components["parameters"]["session-id"];
                session?: components["parameters"]["session"];
                commands?: components["parameters"]["commands"];
                "dst-ip"?: components["parameters"]["dst-ip"];
                "dst-port"?: components["parameters"]["dst-port"];
                "dst-asn"?: components["parameters"]["dst-asn"];
                "dst-country"?: components["parameters"]["dst-country"];
                duration?: components["parameters"]["duration"];
                protocol?: components["parameters"]["protocol"];
                sensor?: components["parameters"]["sensor"];
                "src-ip"?: components["parameters"]["src-ip"];
                "src-port"?: components["parameters"]["src-port"];
                "src-asn"?: components["parameters"]["src-asn"];
                "src-country"?: components["parameters"]["src-country"];
                timestamp?: components["parameters"]["timestamp"];
                "traffic-type"?: components["parameters"]["traffic-type"];
                "attempt-id"?: components["parameters"]["attempt-id"];
                "attempt-session"?: components["parameters"]["attempt-session"];
                "attempt-login"?: components["parameters"]["attempt-login"];
                "attempt-credentials"?: components["parameters"]["attempt-credentials"];
                "attempt-username"?: components["parameters"]["attempt-username"];
                "attempt-password"?: components["parameters"]["attempt-password"];
                "malware-id"?: components["parameters"]["malware-id"];
                "malware-session"?: components["parameters"]["malware-session"];
                "malware-hash"?: components["parameters"]["malware-hash"];
                "malware-site"?: components["parameters"]["malware-site"];
                "malware-type"?: components["parameters"]["malware-type"];
                "client-version"?: components["parameters"]["client-version"];
                "client-hassh"?: components["parameters"]["client-hassh"];
                "key-fingerprint"?: components["parameters"]["key-fingerprint"];
                "command-line"?: components["parameters"]["command-line"];
                "download-url"?: components["parameters"]["download-url"];
                "command-url"?: components["parameters"]["command-url"];
                "forwarding-target"?: components["parameters"]["forwarding-target"];
                "src-network"?: components["parameters"]["src-network"];
                "script-id"?: components["parameters"]["script-id"];
                "attempt-method"?: components["parameters"]["attempt-method"];
                honeypot?: components["parameters"]["honeypot"];
                tag?: components["parameters"]["tag"];
                technique?: components["parameters"]["technique"];
                "session-stage"?: components["parameters"]["session-stage"];
                "planted-key"?: components["parameters"]["planted-key"];
                "malware-filename"?: components["parameters"]["malware-filename"];
                "event-type"?: components["parameters"]["event-type"];
                "command-pattern"?: components["parameters"]["command-pattern"];
                "forwarding-port"?: components["parameters"]["forwarding-port"];
                "attempt-count"?: components["parameters"]["attempt-count"];
                "command-count"?: components["parameters"]["command-count"];
                "malware-count"?: components["parameters"]["malware-count"];
                compare?: components["parameters"]["compare"];
                new?: components["parameters"]["new"];
                by?: components["parameters"]["by"];
                "min-attacks"?: components["parameters"]["item-min-attacks"];
                "max-attacks"?: components["parameters"]["max-attacks"];
                format?: components["parameters"]["item-format"];
                escape?: components["parameters"]["escape"];
                "malware-kind"?: components["parameters"]["malware-kind"];
                "malware-architecture"?: components["parameters"]["malware-architecture"];
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    "X-RateLimit-Limit": components["headers"]["X-RateLimit-Limit"];
                    "X-RateLimit-Remaining": components["headers"]["X-RateLimit-Remaining"];
                    "X-RateLimit-Reset": components["headers"]["X-RateLimit-Reset"];
                    ETag: components["headers"]["ETag"];
                    "X-Data-Version": components["headers"]["X-Data-Version"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["MalwareArchitectureListResponse"];
                };
            };
            304: components["responses"]["NotModified"];
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            406: components["responses"]["NotAcceptable"];
            429: components["responses"]["TooManyRequests"];
            503: components["responses"]["Unavailable"];
            default: components["responses"]["OtherError"];
        };
    };
    getMalwareArchitecture: {
        parameters: {
            query?: {
                start?: components["parameters"]["start"];
                end?: components["parameters"]["end"];
                filter?: components["parameters"]["filter"];
                metrics?: components["parameters"]["metrics"];
            };
            header?: never;
            path: {
                architecture: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    "X-RateLimit-Limit": components["headers"]["X-RateLimit-Limit"];
                    "X-RateLimit-Remaining": components["headers"]["X-RateLimit-Remaining"];
                    "X-RateLimit-Reset": components["headers"]["X-RateLimit-Reset"];
                    ETag: components["headers"]["ETag"];
                    "X-Data-Version": components["headers"]["X-Data-Version"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["MalwareArchitectureResponse"];
                };
            };
            304: components["responses"]["NotModified"];
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            404: components["responses"]["NotFound"];
            406: components["responses"]["NotAcceptable"];
            429: components["responses"]["TooManyRequests"];
            503: components["responses"]["Unavailable"];
            default: components["responses"]["OtherError"];
        };
    };
    getSample: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                hash: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    "X-RateLimit-Limit": components["headers"]["X-RateLimit-Limit"];
                    "X-RateLimit-Remaining": components["headers"]["X-RateLimit-Remaining"];
                    "X-RateLimit-Reset": components["headers"]["X-RateLimit-Reset"];
                    ETag: components["headers"]["ETag"];
                    "X-Data-Version": components["headers"]["X-Data-Version"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["SampleResponse"];
                };
            };
            304: components["responses"]["NotModified"];
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            404: components["responses"]["NotFound"];
            406: components["responses"]["NotAcceptable"];
            429: components["responses"]["TooManyRequests"];
            503: components["responses"]["Unavailable"];
            default: components["responses"]["OtherError"];
        };
    };
    getRecording: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                session: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    "X-RateLimit-Limit": components["headers"]["X-RateLimit-Limit"];
                    "X-RateLimit-Remaining": components["headers"]["X-RateLimit-Remaining"];
                    "X-RateLimit-Reset": components["headers"]["X-RateLimit-Reset"];
                    ETag: components["headers"]["ETag"];
                    [name: string]: unknown;
                };
                content: {
                    "application/x-asciicast": string;
                };
            };
            304: components["responses"]["NotModified"];
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            429: components["responses"]["TooManyRequests"];
            503: components["responses"]["Unavailable"];
            default: components["responses"]["OtherError"];
        };
    };
    listHighlights: {
        parameters: {
            query?: {
                start?: components["parameters"]["start"];
                end?: components["parameters"]["end"];
                filter?: components["parameters"]["filter"];
                top?: number;
                sort?: "timestamp" | "-timestamp";
                "session-id"?: components["parameters"]["session-id"];
                session?: components["parameters"]["session"];
                commands?: components["parameters"]["commands"];
                "dst-ip"?: components["parameters"]["dst-ip"];
                "dst-port"?: components["parameters"]["dst-port"];
                "dst-asn"?: components["parameters"]["dst-asn"];
                "dst-country"?: components["parameters"]["dst-country"];
                duration?: components["parameters"]["duration"];
                protocol?: components["parameters"]["protocol"];
                sensor?: components["parameters"]["sensor"];
                "src-ip"?: components["parameters"]["src-ip"];
                "src-port"?: components["parameters"]["src-port"];
                "src-asn"?: components["parameters"]["src-asn"];
                "src-country"?: components["parameters"]["src-country"];
                timestamp?: components["parameters"]["timestamp"];
                "traffic-type"?: components["parameters"]["traffic-type"];
                "attempt-id"?: components["parameters"]["attempt-id"];
                "attempt-session"?: components["parameters"]["attempt-session"];
                "attempt-login"?: components["parameters"]["attempt-login"];
                "attempt-credentials"?: components["parameters"]["attempt-credentials"];
                "attempt-username"?: components["parameters"]["attempt-username"];
                "attempt-password"?: components["parameters"]["attempt-password"];
                "malware-id"?: components["parameters"]["malware-id"];
                "malware-session"?: components["parameters"]["malware-session"];
                "malware-hash"?: components["parameters"]["malware-hash"];
                "malware-site"?: components["parameters"]["malware-site"];
                "malware-type"?: components["parameters"]["malware-type"];
                "client-version"?: components["parameters"]["client-version"];
                "client-hassh"?: components["parameters"]["client-hassh"];
                "key-fingerprint"?: components["parameters"]["key-fingerprint"];
                "command-line"?: components["parameters"]["command-line"];
                "download-url"?: components["parameters"]["download-url"];
                "command-url"?: components["parameters"]["command-url"];
                "forwarding-target"?: components["parameters"]["forwarding-target"];
                "src-network"?: components["parameters"]["src-network"];
                "script-id"?: components["parameters"]["script-id"];
                "attempt-method"?: components["parameters"]["attempt-method"];
                honeypot?: components["parameters"]["honeypot"];
                tag?: components["parameters"]["tag"];
                technique?: components["parameters"]["technique"];
                "session-stage"?: components["parameters"]["session-stage"];
                "planted-key"?: components["parameters"]["planted-key"];
                "malware-filename"?: components["parameters"]["malware-filename"];
                "event-type"?: components["parameters"]["event-type"];
                "command-pattern"?: components["parameters"]["command-pattern"];
                "forwarding-port"?: components["parameters"]["forwarding-port"];
                "attempt-count"?: components["parameters"]["attempt-count"];
                "command-count"?: components["parameters"]["command-count"];
                "malware-count"?: components["parameters"]["malware-count"];
                "malware-kind"?: components["parameters"]["malware-kind"];
                "malware-architecture"?: components["parameters"]["malware-architecture"];
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    "X-RateLimit-Limit": components["headers"]["X-RateLimit-Limit"];
                    "X-RateLimit-Remaining": components["headers"]["X-RateLimit-Remaining"];
                    "X-RateLimit-Reset": components["headers"]["X-RateLimit-Reset"];
                    ETag: components["headers"]["ETag"];
                    "X-Data-Version": components["headers"]["X-Data-Version"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["HighlightListResponse"];
                };
            };
            304: components["responses"]["NotModified"];
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            406: components["responses"]["NotAcceptable"];
            429: components["responses"]["TooManyRequests"];
            503: components["responses"]["Unavailable"];
            default: components["responses"]["OtherError"];
        };
    };
    getReport: {
        parameters: {
            query?: {
                start?: components["parameters"]["start"];
                end?: components["parameters"]["end"];
                filter?: components["parameters"]["filter"];
                "session-id"?: components["parameters"]["session-id"];
                session?: components["parameters"]["session"];
                commands?: components["parameters"]["commands"];
                "dst-ip"?: components["parameters"]["dst-ip"];
                "dst-port"?: components["parameters"]["dst-port"];
                "dst-asn"?: components["parameters"]["dst-asn"];
                "dst-country"?: components["parameters"]["dst-country"];
                duration?: components["parameters"]["duration"];
                protocol?: components["parameters"]["protocol"];
                sensor?: components["parameters"]["sensor"];
                "src-ip"?: components["parameters"]["src-ip"];
                "src-port"?: components["parameters"]["src-port"];
                "src-asn"?: components["parameters"]["src-asn"];
                "src-country"?: components["parameters"]["src-country"];
                timestamp?: components["parameters"]["timestamp"];
                "traffic-type"?: components["parameters"]["traffic-type"];
                "attempt-id"?: components["parameters"]["attempt-id"];
                "attempt-session"?: components["parameters"]["attempt-session"];
                "attempt-login"?: components["parameters"]["attempt-login"];
                "attempt-credentials"?: components["parameters"]["attempt-credentials"];
                "attempt-username"?: components["parameters"]["attempt-username"];
                "attempt-password"?: components["parameters"]["attempt-password"];
                "malware-id"?: components["parameters"]["malware-id"];
                "malware-session"?: components["parameters"]["malware-session"];
                "malware-hash"?: components["parameters"]["malware-hash"];
                "malware-site"?: components["parameters"]["malware-site"];
                "malware-type"?: components["parameters"]["malware-type"];
                "client-version"?: components["parameters"]["client-version"];
                "client-hassh"?: components["parameters"]["client-hassh"];
                "key-fingerprint"?: components["parameters"]["key-fingerprint"];
                "command-line"?: components["parameters"]["command-line"];
                "download-url"?: components["parameters"]["download-url"];
                "command-url"?: components["parameters"]["command-url"];
                "forwarding-target"?: components["parameters"]["forwarding-target"];
                "src-network"?: components["parameters"]["src-network"];
                "script-id"?: components["parameters"]["script-id"];
                "attempt-method"?: components["parameters"]["attempt-method"];
                honeypot?: components["parameters"]["honeypot"];
                tag?: components["parameters"]["tag"];
                technique?: components["parameters"]["technique"];
                "session-stage"?: components["parameters"]["session-stage"];
                "planted-key"?: components["parameters"]["planted-key"];
                "malware-filename"?: components["parameters"]["malware-filename"];
                "event-type"?: components["parameters"]["event-type"];
                "command-pattern"?: components["parameters"]["command-pattern"];
                "forwarding-port"?: components["parameters"]["forwarding-port"];
                "attempt-count"?: components["parameters"]["attempt-count"];
                "command-count"?: components["parameters"]["command-count"];
                "malware-count"?: components["parameters"]["malware-count"];
                "malware-kind"?: components["parameters"]["malware-kind"];
                "malware-architecture"?: components["parameters"]["malware-architecture"];
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    "X-RateLimit-Limit": components["headers"]["X-RateLimit-Limit"];
                    "X-RateLimit-Remaining": components["headers"]["X-RateLimit-Remaining"];
                    "X-RateLimit-Reset": components["headers"]["X-RateLimit-Reset"];
                    ETag: components["headers"]["ETag"];
                    [name: string]: unknown;
                };
                content: {
                    "text/markdown": string;
                };
            };
            304: components["responses"]["NotModified"];
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            429: components["responses"]["TooManyRequests"];
            503: components["responses"]["Unavailable"];
            default: components["responses"]["OtherError"];
        };
    };
    getSessionReport: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                session: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    "X-RateLimit-Limit": components["headers"]["X-RateLimit-Limit"];
                    "X-RateLimit-Remaining": components["headers"]["X-RateLimit-Remaining"];
                    "X-RateLimit-Reset": components["headers"]["X-RateLimit-Reset"];
                    ETag: components["headers"]["ETag"];
                    [name: string]: unknown;
                };
                content: {
                    "text/markdown": string;
                };
            };
            304: components["responses"]["NotModified"];
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            404: components["responses"]["NotFound"];
            429: components["responses"]["TooManyRequests"];
            503: components["responses"]["Unavailable"];
            default: components["responses"]["OtherError"];
        };
    };
    exportSessions: {
        parameters: {
            query?: {
                format?: components["parameters"]["format"];
                escape?: components["parameters"]["escape"];
                start?: components["parameters"]["start"];
                end?: components["parameters"]["end"];
                filter?: components["parameters"]["filter"];
                include?: components["parameters"]["include"];
                "session-id"?: components["parameters"]["session-id"];
                session?: components["parameters"]["session"];
                commands?: components["parameters"]["commands"];
                "dst-ip"?: components["parameters"]["dst-ip"];
                "dst-port"?: components["parameters"]["dst-port"];
                "dst-asn"?: components["parameters"]["dst-asn"];
                "dst-country"?: components["parameters"]["dst-country"];
                duration?: components["parameters"]["duration"];
                protocol?: components["parameters"]["protocol"];
                sensor?: components["parameters"]["sensor"];
                "src-ip"?: components["parameters"]["src-ip"];
                "src-port"?: components["parameters"]["src-port"];
                "src-asn"?: components["parameters"]["src-asn"];
                "src-country"?: components["parameters"]["src-country"];
                timestamp?: components["parameters"]["timestamp"];
                "traffic-type"?: components["parameters"]["traffic-type"];
                "attempt-id"?: components["parameters"]["attempt-id"];
                "attempt-session"?: components["parameters"]["attempt-session"];
                "attempt-login"?: components["parameters"]["attempt-login"];
                "attempt-credentials"?: components["parameters"]["attempt-credentials"];
                "attempt-username"?: components["parameters"]["attempt-username"];
                "attempt-password"?: components["parameters"]["attempt-password"];
                "malware-id"?: components["parameters"]["malware-id"];
                "malware-session"?: components["parameters"]["malware-session"];
                "malware-hash"?: components["parameters"]["malware-hash"];
                "malware-site"?: components["parameters"]["malware-site"];
                "malware-type"?: components["parameters"]["malware-type"];
                "client-version"?: components["parameters"]["client-version"];
                "client-hassh"?: components["parameters"]["client-hassh"];
                "key-fingerprint"?: components["parameters"]["key-fingerprint"];
                "command-line"?: components["parameters"]["command-line"];
                "download-url"?: components["parameters"]["download-url"];
                "command-url"?: components["parameters"]["command-url"];
                "forwarding-target"?: components["parameters"]["forwarding-target"];
                "src-network"?: components["parameters"]["src-network"];
                "script-id"?: components["parameters"]["script-id"];
                "attempt-method"?: components["parameters"]["attempt-method"];
                honeypot?: components["parameters"]["honeypot"];
                tag?: components["parameters"]["tag"];
                technique?: components["parameters"]["technique"];
                "session-stage"?: components["parameters"]["session-stage"];
                "planted-key"?: components["parameters"]["planted-key"];
                "malware-filename"?: components["parameters"]["malware-filename"];
                "event-type"?: components["parameters"]["event-type"];
                "command-pattern"?: components["parameters"]["command-pattern"];
                "forwarding-port"?: components["parameters"]["forwarding-port"];
                "attempt-count"?: components["parameters"]["attempt-count"];
                "command-count"?: components["parameters"]["command-count"];
                "malware-count"?: components["parameters"]["malware-count"];
                "malware-kind"?: components["parameters"]["malware-kind"];
                "malware-architecture"?: components["parameters"]["malware-architecture"];
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    "X-RateLimit-Limit": components["headers"]["X-RateLimit-Limit"];
                    "X-RateLimit-Remaining": components["headers"]["X-RateLimit-Remaining"];
                    "X-RateLimit-Reset": components["headers"]["X-RateLimit-Reset"];
                    "X-Total-Records": components["headers"]["X-Total-Records"];
                    "X-Data-Version": components["headers"]["X-Data-Version"];
                    [name: string]: unknown;
                };
                content: {
                    "application/x-ndjson": components["schemas"]["Session"];
                    "text/csv": string;
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            429: components["responses"]["TooManyRequests"];
            503: components["responses"]["Unavailable"];
            default: components["responses"]["OtherError"];
        };
    };
    exportAttempts: {
        parameters: {
            query?: {
                format?: components["parameters"]["format"];
                escape?: components["parameters"]["escape"];
                start?: components["parameters"]["start"];
                end?: components["parameters"]["end"];
                filter?: components["parameters"]["filter"];
                include?: components["parameters"]["include"];
                "session-id"?: components["parameters"]["session-id"];
                session?: components["parameters"]["session"];
                commands?: components["parameters"]["commands"];
                "dst-ip"?: components["parameters"]["dst-ip"];
                "dst-port"?: components["parameters"]["dst-port"];
                "dst-asn"?: components["parameters"]["dst-asn"];
                "dst-country"?: components["parameters"]["dst-country"];
                duration?: components["parameters"]["duration"];
                protocol?: components["parameters"]["protocol"];
                sensor?: components["parameters"]["sensor"];
                "src-ip"?: components["parameters"]["src-ip"];
                "src-port"?: components["parameters"]["src-port"];
                "src-asn"?: components["parameters"]["src-asn"];
                "src-country"?: components["parameters"]["src-country"];
                timestamp?: components["parameters"]["timestamp"];
                "traffic-type"?: components["parameters"]["traffic-type"];
                "attempt-id"?: components["parameters"]["attempt-id"];
                "attempt-session"?: components["parameters"]["attempt-session"];
                "attempt-login"?: components["parameters"]["attempt-login"];
                "attempt-credentials"?: components["parameters"]["attempt-credentials"];
                "attempt-username"?: components["parameters"]["attempt-username"];
                "attempt-password"?: components["parameters"]["attempt-password"];
                "malware-id"?: components["parameters"]["malware-id"];
                "malware-session"?: components["parameters"]["malware-session"];
                "malware-hash"?: components["parameters"]["malware-hash"];
                "malware-site"?: components["parameters"]["malware-site"];
                "malware-type"?: components["parameters"]["malware-type"];
                "client-version"?: components["parameters"]["client-version"];
                "client-hassh"?: components["parameters"]["client-hassh"];
                "key-fingerprint"?: components["parameters"]["key-fingerprint"];
                "command-line"?: components["parameters"]["command-line"];
                "download-url"?: components["parameters"]["download-url"];
                "command-url"?: components["parameters"]["command-url"];
                "forwarding-target"?: components["parameters"]["forwarding-target"];
                "src-network"?: components["parameters"]["src-network"];
                "script-id"?: components["parameters"]["script-id"];
                "attempt-method"?: components["parameters"]["attempt-method"];
                honeypot?: components["parameters"]["honeypot"];
                tag?: components["parameters"]["tag"];
                technique?: components["parameters"]["technique"];
                "session-stage"?: components["parameters"]["session-stage"];
                "planted-key"?: components["parameters"]["planted-key"];
                "malware-filename"?: components["parameters"]["malware-filename"];
                "event-type"?: components["parameters"]["event-type"];
                "command-pattern"?: components["parameters"]["command-pattern"];
                "forwarding-port"?: components["parameters"]["forwarding-port"];
                "attempt-count"?: components["parameters"]["attempt-count"];
                "command-count"?: components["parameters"]["command-count"];
                "malware-count"?: components["parameters"]["malware-count"];
                "malware-kind"?: components["parameters"]["malware-kind"];
                "malware-architecture"?: components["parameters"]["malware-architecture"];
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    "X-RateLimit-Limit": components["headers"]["X-RateLimit-Limit"];
                    "X-RateLimit-Remaining": components["headers"]["X-RateLimit-Remaining"];
                    "X-RateLimit-Reset": components["headers"]["X-RateLimit-Reset"];
                    "X-Total-Records": components["headers"]["X-Total-Records"];
                    "X-Data-Version": components["headers"]["X-Data-Version"];
                    [name: string]: unknown;
                };
                content: {
                    "application/x-ndjson": components["schemas"]["Attempt"];
                    "text/csv": string;
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            429: components["responses"]["TooManyRequests"];
            503: components["responses"]["Unavailable"];
            default: components["responses"]["OtherError"];
        };
    };
    exportMalware: {
        parameters: {
            query?: {
                format?: components["parameters"]["format"];
                escape?: components["parameters"]["escape"];
                start?: components["parameters"]["start"];
                end?: components["parameters"]["end"];
                filter?: components["parameters"]["filter"];
                include?: components["parameters"]["include"];
                "session-id"?: components["parameters"]["session-id"];
                session?: components["parameters"]["session"];
                commands?: components["parameters"]["commands"];
                "dst-ip"?: components["parameters"]["dst-ip"];
                "dst-port"?: components["parameters"]["dst-port"];
                "dst-asn"?: components["parameters"]["dst-asn"];
                "dst-country"?: components["parameters"]["dst-country"];
                duration?: components["parameters"]["duration"];
                protocol?: components["parameters"]["protocol"];
                sensor?: components["parameters"]["sensor"];
                "src-ip"?: components["parameters"]["src-ip"];
                "src-port"?: components["parameters"]["src-port"];
                "src-asn"?: components["parameters"]["src-asn"];
                "src-country"?: components["parameters"]["src-country"];
                timestamp?: components["parameters"]["timestamp"];
                "traffic-type"?: components["parameters"]["traffic-type"];
                "attempt-id"?: components["parameters"]["attempt-id"];
                "attempt-session"?: components["parameters"]["attempt-session"];
                "attempt-login"?: components["parameters"]["attempt-login"];
                "attempt-credentials"?: components["parameters"]["attempt-credentials"];
                "attempt-username"?: components["parameters"]["attempt-username"];
                "attempt-password"?: components["parameters"]["attempt-password"];
                "malware-id"?: components["parameters"]["malware-id"];
                "malware-session"?: components["parameters"]["malware-session"];
                "malware-hash"?: components["parameters"]["malware-hash"];
                "malware-site"?: components["parameters"]["malware-site"];
                "malware-type"?: components["parameters"]["malware-type"];
                "client-version"?: components["parameters"]["client-version"];
                "client-hassh"?: components["parameters"]["client-hassh"];
                "key-fingerprint"?: components["parameters"]["key-fingerprint"];
                "command-line"?: components["parameters"]["command-line"];
                "download-url"?: components["parameters"]["download-url"];
                "command-url"?: components["parameters"]["command-url"];
                "forwarding-target"?: components["parameters"]["forwarding-target"];
                "src-network"?: components["parameters"]["src-network"];
                "script-id"?: components["parameters"]["script-id"];
                "attempt-method"?: components["parameters"]["attempt-method"];
                honeypot?: components["parameters"]["honeypot"];
                tag?: components["parameters"]["tag"];
                technique?: components["parameters"]["technique"];
                "session-stage"?: components["parameters"]["session-stage"];
                "planted-key"?: components["parameters"]["planted-key"];
                "malware-filename"?: components["parameters"]["malware-filename"];
                "event-type"?: components["parameters"]["event-type"];
                "command-pattern"?: components["parameters"]["command-pattern"];
                "forwarding-port"?: components["parameters"]["forwarding-port"];
                "attempt-count"?: components["parameters"]["attempt-count"];
                "command-count"?: components["parameters"]["command-count"];
                "malware-count"?: components["parameters"]["malware-count"];
                "malware-kind"?: components["parameters"]["malware-kind"];
                "malware-architecture"?: components["parameters"]["malware-architecture"];
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    "X-RateLimit-Limit": components["headers"]["X-RateLimit-Limit"];
                    "X-RateLimit-Remaining": components["headers"]["X-RateLimit-Remaining"];
                    "X-RateLimit-Reset": components["headers"]["X-RateLimit-Reset"];
                    "X-Total-Records": components["headers"]["X-Total-Records"];
                    "X-Data-Version": components["headers"]["X-Data-Version"];
                    [name: string]: unknown;
                };
                content: {
                    "application/x-ndjson": components["schemas"]["Malware"];
                    "text/csv": string;
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            429: components["responses"]["TooManyRequests"];
            503: components["responses"]["Unavailable"];
            default: components["responses"]["OtherError"];
        };
    };
    exportEvents: {
        parameters: {
            query?: {
                format?: components["parameters"]["format"];
                escape?: components["parameters"]["escape"];
                start?: components["parameters"]["start"];
                end?: components["parameters"]["end"];
                filter?: components["parameters"]["filter"];
                include?: components["parameters"]["include"];
                "session-id"?: components["parameters"]["session-id"];
                session?: components["parameters"]["session"];
                commands?: components["parameters"]["commands"];
                "dst-ip"?: components["parameters"]["dst-ip"];
                "dst-port"?: components["parameters"]["dst-port"];
                "dst-asn"?: components["parameters"]["dst-asn"];
                "dst-country"?: components["parameters"]["dst-country"];
                duration?: components["parameters"]["duration"];
                protocol?: components["parameters"]["protocol"];
                sensor?: components["parameters"]["sensor"];
                "src-ip"?: components["parameters"]["src-ip"];
                "src-port"?: components["parameters"]["src-port"];
                "src-asn"?: components["parameters"]["src-asn"];
                "src-country"?: components["parameters"]["src-country"];
                timestamp?: components["parameters"]["timestamp"];
                "traffic-type"?: components["parameters"]["traffic-type"];
                "attempt-id"?: components["parameters"]["attempt-id"];
                "attempt-session"?: components["parameters"]["attempt-session"];
                "attempt-login"?: components["parameters"]["attempt-login"];
                "attempt-credentials"?: components["parameters"]["attempt-credentials"];
                "attempt-username"?: components["parameters"]["attempt-username"];
                "attempt-password"?: components["parameters"]["attempt-password"];
                "malware-id"?: components["parameters"]["malware-id"];
                "malware-session"?: components["parameters"]["malware-session"];
                "malware-hash"?: components["parameters"]["malware-hash"];
                "malware-site"?: components["parameters"]["malware-site"];
                "malware-type"?: components["parameters"]["malware-type"];
                "client-version"?: components["parameters"]["client-version"];
                "client-hassh"?: components["parameters"]["client-hassh"];
                "key-fingerprint"?: components["parameters"]["key-fingerprint"];
                "command-line"?: components["parameters"]["command-line"];
                "download-url"?: components["parameters"]["download-url"];
                "command-url"?: components["parameters"]["command-url"];
                "forwarding-target"?: components["parameters"]["forwarding-target"];
                "src-network"?: components["parameters"]["src-network"];
                "script-id"?: components["parameters"]["script-id"];
                "attempt-method"?: components["parameters"]["attempt-method"];
                honeypot?: components["parameters"]["honeypot"];
                tag?: components["parameters"]["tag"];
                technique?: components["parameters"]["technique"];
                "session-stage"?: components["parameters"]["session-stage"];
                "planted-key"?: components["parameters"]["planted-key"];
                "malware-filename"?: components["parameters"]["malware-filename"];
                "event-type"?: components["parameters"]["event-type"];
                "command-pattern"?: components["parameters"]["command-pattern"];
                "forwarding-port"?: components["parameters"]["forwarding-port"];
                "attempt-count"?: components["parameters"]["attempt-count"];
                "command-count"?: components["parameters"]["command-count"];
                "malware-count"?: components["parameters"]["malware-count"];
                "malware-kind"?: components["parameters"]["malware-kind"];
                "malware-architecture"?: components["parameters"]["malware-architecture"];
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    "X-RateLimit-Limit": components["headers"]["X-RateLimit-Limit"];
                    "X-RateLimit-Remaining": components["headers"]["X-RateLimit-Remaining"];
                    "X-RateLimit-Reset": components["headers"]["X-RateLimit-Reset"];
                    "X-Total-Records": components["headers"]["X-Total-Records"];
                    "X-Data-Version": components["headers"]["X-Data-Version"];
                    [name: string]: unknown;
                };
                content: {
                    "application/x-ndjson": components["schemas"]["ExportedEvent"];
                    "text/csv": string;
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            429: components["responses"]["TooManyRequests"];
            503: components["responses"]["Unavailable"];
            default: components["responses"]["OtherError"];
        };
    };
    listChanges: {
        parameters: {
            query?: {
                since?: string;
                limit?: components["parameters"]["limit"];
                include?: components["parameters"]["include"];
                start?: components["parameters"]["start"];
                end?: components["parameters"]["end"];
                filter?: components["parameters"]["filter"];
                "session-id"?: components["parameters"]["session-id"];
                session?: components["parameters"]["session"];
                commands?: components["parameters"]["commands"];
                "dst-ip"?: components["parameters"]["dst-ip"];
                "dst-port"?: components["parameters"]["dst-port"];
                "dst-asn"?: components["parameters"]["dst-asn"];
                "dst-country"?: components["parameters"]["dst-country"];
                duration?: components["parameters"]["duration"];
                protocol?: components["parameters"]["protocol"];
                sensor?: components["parameters"]["sensor"];
                "src-ip"?: components["parameters"]["src-ip"];
                "src-port"?: components["parameters"]["src-port"];
                "src-asn"?: components["parameters"]["src-asn"];
                "src-country"?: components["parameters"]["src-country"];
                timestamp?: components["parameters"]["timestamp"];
                "traffic-type"?: components["parameters"]["traffic-type"];
                "attempt-id"?: components["parameters"]["attempt-id"];
                "attempt-session"?: components["parameters"]["attempt-session"];
                "attempt-login"?: components["parameters"]["attempt-login"];
                "attempt-credentials"?: components["parameters"]["attempt-credentials"];
                "attempt-username"?: components["parameters"]["attempt-username"];
                "attempt-password"?: components["parameters"]["attempt-password"];
                "malware-id"?: components["parameters"]["malware-id"];
                "malware-session"?: components["parameters"]["malware-session"];
                "malware-hash"?: components["parameters"]["malware-hash"];
                "malware-site"?: components["parameters"]["malware-site"];
                "malware-type"?: components["parameters"]["malware-type"];
                "client-version"?: components["parameters"]["client-version"];
                "client-hassh"?: components["parameters"]["client-hassh"];
                "key-fingerprint"?: components["parameters"]["key-fingerprint"];
                "command-line"?: components["parameters"]["command-line"];
                "download-url"?: components["parameters"]["download-url"];
                "command-url"?: components["parameters"]["command-url"];
                "forwarding-target"?: components["parameters"]["forwarding-target"];
                "src-network"?: components["parameters"]["src-network"];
                "script-id"?: components["parameters"]["script-id"];
                "attempt-method"?: components["parameters"]["attempt-method"];
                honeypot?: components["parameters"]["honeypot"];
                tag?: components["parameters"]["tag"];
                technique?: components["parameters"]["technique"];
                "session-stage"?: components["parameters"]["session-stage"];
                "planted-key"?: components["parameters"]["planted-key"];
                "malware-filename"?: components["parameters"]["malware-filename"];
                "event-type"?: components["parameters"]["event-type"];
                "command-pattern"?: components["parameters"]["command-pattern"];
                "forwarding-port"?: components["parameters"]["forwarding-port"];
                "attempt-count"?: components["parameters"]["attempt-count"];
                "command-count"?: components["parameters"]["command-count"];
                "malware-count"?: components["parameters"]["malware-count"];
                "malware-kind"?: components["parameters"]["malware-kind"];
                "malware-architecture"?: components["parameters"]["malware-architecture"];
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    "X-RateLimit-Limit": components["headers"]["X-RateLimit-Limit"];
                    "X-RateLimit-Remaining": components["headers"]["X-RateLimit-Remaining"];
                    "X-RateLimit-Reset": components["headers"]["X-RateLimit-Reset"];
                    ETag: components["headers"]["ETag"];
                    "X-Data-Version": components["headers"]["X-Data-Version"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ChangesResponse"];
                };
            };
            304: components["responses"]["NotModified"];
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            406: components["responses"]["NotAcceptable"];
            429: components["responses"]["TooManyRequests"];
            503: components["responses"]["Unavailable"];
            default: components["responses"]["OtherError"];
        };
    };
    getBlocklist: {
        parameters: {
            query?: {
                "min-attacks"?: components["parameters"]["min-attacks"];
                start?: components["parameters"]["start"];
                end?: components["parameters"]["end"];
                filter?: components["parameters"]["filter"];
                "session-id"?: components["parameters"]["session-id"];
                session?: components["parameters"]["session"];
                commands?: components["parameters"]["commands"];
                "dst-ip"?: components["parameters"]["dst-ip"];
                "dst-port"?: components["parameters"]["dst-port"];
                "dst-asn"?: components["parameters"]["dst-asn"];
                "dst-country"?: components["parameters"]["dst-country"];
                duration?: components["parameters"]["duration"];
                protocol?: components["parameters"]["protocol"];
                sensor?: components["parameters"]["sensor"];
                "src-ip"?: components["parameters"]["src-ip"];
                "src-port"?: components["parameters"]["src-port"];
                "src-asn"?: components["parameters"]["src-asn"];
                "src-country"?: components["parameters"]["src-country"];
                timestamp?: components["parameters"]["timestamp"];
                "traffic-type"?: components["parameters"]["traffic-type"];
                "attempt-id"?: components["parameters"]["attempt-id"];
                "attempt-session"?: components["parameters"]["attempt-session"];
                "attempt-login"?: components["parameters"]["attempt-login"];
                "attempt-credentials"?: components["parameters"]["attempt-credentials"];
                "attempt-username"?: components["parameters"]["attempt-username"];
                "attempt-password"?: components["parameters"]["attempt-password"];
                "malware-id"?: components["parameters"]["malware-id"];
                "malware-session"?: components["parameters"]["malware-session"];
                "malware-hash"?: components["parameters"]["malware-hash"];
                "malware-site"?: components["parameters"]["malware-site"];
                "malware-type"?: components["parameters"]["malware-type"];
                "client-version"?: components["parameters"]["client-version"];
                "client-hassh"?: components["parameters"]["client-hassh"];
                "key-fingerprint"?: components["parameters"]["key-fingerprint"];
                "command-line"?: components["parameters"]["command-line"];
                "download-url"?: components["parameters"]["download-url"];
                "command-url"?: components["parameters"]["command-url"];
                "forwarding-target"?: components["parameters"]["forwarding-target"];
                "src-network"?: components["parameters"]["src-network"];
                "script-id"?: components["parameters"]["script-id"];
                "attempt-method"?: components["parameters"]["attempt-method"];
                honeypot?: components["parameters"]["honeypot"];
                tag?: components["parameters"]["tag"];
                technique?: components["parameters"]["technique"];
                "session-stage"?: components["parameters"]["session-stage"];
                "planted-key"?: components["parameters"]["planted-key"];
                "malware-filename"?: components["parameters"]["malware-filename"];
                "event-type"?: components["parameters"]["event-type"];
                "command-pattern"?: components["parameters"]["command-pattern"];
                "forwarding-port"?: components["parameters"]["forwarding-port"];
                "attempt-count"?: components["parameters"]["attempt-count"];
                "command-count"?: components["parameters"]["command-count"];
                "malware-count"?: components["parameters"]["malware-count"];
                "malware-kind"?: components["parameters"]["malware-kind"];
                "malware-architecture"?: components["parameters"]["malware-architecture"];
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    "X-RateLimit-Limit": components["headers"]["X-RateLimit-Limit"];
                    "X-RateLimit-Remaining": components["headers"]["X-RateLimit-Remaining"];
                    "X-RateLimit-Reset": components["headers"]["X-RateLimit-Reset"];
                    ETag: components["headers"]["ETag"];
                    [name: string]: unknown;
                };
                content: {
                    "text/plain": string;
                };
            };
            304: components["responses"]["NotModified"];
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            429: components["responses"]["TooManyRequests"];
            503: components["responses"]["Unavailable"];
            default: components["responses"]["OtherError"];
        };
    };
    getStixBundle: {
        parameters: {
            query?: {
                "min-attacks"?: components["parameters"]["min-attacks"];
                start?: components["parameters"]["start"];
                end?: components["parameters"]["end"];
                filter?: components["parameters"]["filter"];
                "session-id"?: components["parameters"]["session-id"];
                session?: components["parameters"]["session"];
                commands?: components["parameters"]["commands"];
                "dst-ip"?: components["parameters"]["dst-ip"];
                "dst-port"?: components["parameters"]["dst-port"];
                "dst-asn"?: components["parameters"]["dst-asn"];
                "dst-country"?: components["parameters"]["dst-country"];
                duration?: components["parameters"]["duration"];
                protocol?: components["parameters"]["protocol"];
                sensor?: components["parameters"]["sensor"];
                "src-ip"?: components["parameters"]["src-ip"];
                "src-port"?: components["parameters"]["src-port"];
                "src-asn"?: components["parameters"]["src-asn"];
                "src-country"?: components["parameters"]["src-country"];
                timestamp?: components["parameters"]["timestamp"];
                "traffic-type"?: components["parameters"]["traffic-type"];
                "attempt-id"?: components["parameters"]["attempt-id"];
                "attempt-session"?: components["parameters"]["attempt-session"];
                "attempt-login"?: components["parameters"]["attempt-login"];
                "attempt-credentials"?: components["parameters"]["attempt-credentials"];
                "attempt-username"?: components["parameters"]["attempt-username"];
                "attempt-password"?: components["parameters"]["attempt-password"];
                "malware-id"?: components["parameters"]["malware-id"];
                "malware-session"?: components["parameters"]["malware-session"];
                "malware-hash"?: components["parameters"]["malware-hash"];
                "malware-site"?: components["parameters"]["malware-site"];
                "malware-type"?: components["parameters"]["malware-type"];
                "client-version"?: components["parameters"]["client-version"];
                "client-hassh"?: components["parameters"]["client-hassh"];
                "key-fingerprint"?: components["parameters"]["key-fingerprint"];
                "command-line"?: components["parameters"]["command-line"];
                "download-url"?: components["parameters"]["download-url"];
                "command-url"?: components["parameters"]["command-url"];
                "forwarding-target"?: components["parameters"]["forwarding-target"];
                "src-network"?: components["parameters"]["src-network"];
                "script-id"?: components["parameters"]["script-id"];
                "attempt-method"?: components["parameters"]["attempt-method"];
                honeypot?: components["parameters"]["honeypot"];
                tag?: components["parameters"]["tag"];
                technique?: components["parameters"]["technique"];
                "session-stage"?: components["parameters"]["session-stage"];
                "planted-key"?: components["parameters"]["planted-key"];
                "malware-filename"?: components["parameters"]["malware-filename"];
                "event-type"?: components["parameters"]["event-type"];
                "command-pattern"?: components["parameters"]["command-pattern"];
                "forwarding-port"?: components["parameters"]["forwarding-port"];
                "attempt-count"?: components["parameters"]["attempt-count"];
                "command-count"?: components["parameters"]["command-count"];
                "malware-count"?: components["parameters"]["malware-count"];
                "malware-kind"?: components["parameters"]["malware-kind"];
                "malware-architecture"?: components["parameters"]["malware-architecture"];
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    "X-RateLimit-Limit": components["headers"]["X-RateLimit-Limit"];
                    "X-RateLimit-Remaining": components["headers"]["X-RateLimit-Remaining"];
                    "X-RateLimit-Reset": components["headers"]["X-RateLimit-Reset"];
                    ETag: components["headers"]["ETag"];
                    [name: string]: unknown;
                };
                content: {
                    "application/stix+json;version=2.1": components["schemas"]["StixBundle"];
                };
            };
            304: components["responses"]["NotModified"];
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            429: components["responses"]["TooManyRequests"];
            503: components["responses"]["Unavailable"];
            default: components["responses"]["OtherError"];
        };
    };
    getMispManifest: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    "X-RateLimit-Limit": components["headers"]["X-RateLimit-Limit"];
                    "X-RateLimit-Remaining": components["headers"]["X-RateLimit-Remaining"];
                    "X-RateLimit-Reset": components["headers"]["X-RateLimit-Reset"];
                    ETag: components["headers"]["ETag"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["MispManifest"];
                };
            };
            304: components["responses"]["NotModified"];
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            429: components["responses"]["TooManyRequests"];
            503: components["responses"]["Unavailable"];
            default: components["responses"]["OtherError"];
        };
    };
    getMispHashes: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    "X-RateLimit-Limit": components["headers"]["X-RateLimit-Limit"];
                    "X-RateLimit-Remaining": components["headers"]["X-RateLimit-Remaining"];
                    "X-RateLimit-Reset": components["headers"]["X-RateLimit-Reset"];
                    ETag: components["headers"]["ETag"];
                    [name: string]: unknown;
                };
                content: {
                    "text/csv": string;
                };
            };
            304: components["responses"]["NotModified"];
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            429: components["responses"]["TooManyRequests"];
            503: components["responses"]["Unavailable"];
            default: components["responses"]["OtherError"];
        };
    };
    getMispEvent: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                uuid: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    "X-RateLimit-Limit": components["headers"]["X-RateLimit-Limit"];
                    "X-RateLimit-Remaining": components["headers"]["X-RateLimit-Remaining"];
                    "X-RateLimit-Reset": components["headers"]["X-RateLimit-Reset"];
                    ETag: components["headers"]["ETag"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["MispEvent"];
                };
            };
            304: components["responses"]["NotModified"];
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            404: components["responses"]["NotFound"];
            429: components["responses"]["TooManyRequests"];
            503: components["responses"]["Unavailable"];
            default: components["responses"]["OtherError"];
        };
    };
    getHighlightsFeed: {
        parameters: {
            query?: {
                start?: components["parameters"]["start"];
                end?: components["parameters"]["end"];
                filter?: components["parameters"]["filter"];
                "session-id"?: components["parameters"]["session-id"];
                session?: components["parameters"]["session"];
                commands?: components["parameters"]["commands"];
                "dst-ip"?: components["parameters"]["dst-ip"];
                "dst-port"?: components["parameters"]["dst-port"];
                "dst-asn"?: components["parameters"]["dst-asn"];
                "dst-country"?: components["parameters"]["dst-country"];
                duration?: components["parameters"]["duration"];
                protocol?: components["parameters"]["protocol"];
                sensor?: components["parameters"]["sensor"];
                "src-ip"?: components["parameters"]["src-ip"];
                "src-port"?: components["parameters"]["src-port"];
                "src-asn"?: components["parameters"]["src-asn"];
                "src-country"?: components["parameters"]["src-country"];
                timestamp?: components["parameters"]["timestamp"];
                "traffic-type"?: components["parameters"]["traffic-type"];
                "attempt-id"?: components["parameters"]["attempt-id"];
                "attempt-session"?: components["parameters"]["attempt-session"];
                "attempt-login"?: components["parameters"]["attempt-login"];
                "attempt-credentials"?: components["parameters"]["attempt-credentials"];
                "attempt-username"?: components["parameters"]["attempt-username"];
                "attempt-password"?: components["parameters"]["attempt-password"];
                "malware-id"?: components["parameters"]["malware-id"];
                "malware-session"?: components["parameters"]["malware-session"];
                "malware-hash"?: components["parameters"]["malware-hash"];
                "malware-site"?: components["parameters"]["malware-site"];
                "malware-type"?: components["parameters"]["malware-type"];
                "client-version"?: components["parameters"]["client-version"];
                "client-hassh"?: components["parameters"]["client-hassh"];
                "key-fingerprint"?: components["parameters"]["key-fingerprint"];
                "command-line"?: components["parameters"]["command-line"];
                "download-url"?: components["parameters"]["download-url"];
                "command-url"?: components["parameters"]["command-url"];
                "forwarding-target"?: components["parameters"]["forwarding-target"];
                "src-network"?: components["parameters"]["src-network"];
                "script-id"?: components["parameters"]["script-id"];
                "attempt-method"?: components["parameters"]["attempt-method"];
                honeypot?: components["parameters"]["honeypot"];
                tag?: components["parameters"]["tag"];
                technique?: components["parameters"]["technique"];
                "session-stage"?: components["parameters"]["session-stage"];
                "planted-key"?: components["parameters"]["planted-key"];
                "malware-filename"?: components["parameters"]["malware-filename"];
                "event-type"?: components["parameters"]["event-type"];
                "command-pattern"?: components["parameters"]["command-pattern"];
                "forwarding-port"?: components["parameters"]["forwarding-port"];
                "attempt-count"?: components["parameters"]["attempt-count"];
                "command-count"?: components["parameters"]["command-count"];
                "malware-count"?: components["parameters"]["malware-count"];
                "malware-kind"?: components["parameters"]["malware-kind"];
                "malware-architecture"?: components["parameters"]["malware-architecture"];
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    "X-RateLimit-Limit": components["headers"]["X-RateLimit-Limit"];
                    "X-RateLimit-Remaining": components["headers"]["X-RateLimit-Remaining"];
                    "X-RateLimit-Reset": components["headers"]["X-RateLimit-Reset"];
                    ETag: components["headers"]["ETag"];
                    [name: string]: unknown;
                };
                content: {
                    "application/atom+xml": string;
                };
            };
            304: components["responses"]["NotModified"];
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            429: components["responses"]["TooManyRequests"];
            503: components["responses"]["Unavailable"];
            default: components["responses"]["OtherError"];
        };
    };
    test: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    "X-RateLimit-Limit": components["headers"]["X-RateLimit-Limit"];
                    "X-RateLimit-Remaining": components["headers"]["X-RateLimit-Remaining"];
                    "X-RateLimit-Reset": components["headers"]["X-RateLimit-Reset"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["TestResponse"];
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            406: components["responses"]["NotAcceptable"];
            429: components["responses"]["TooManyRequests"];
            503: components["responses"]["Unavailable"];
            default: components["responses"]["OtherError"];
        };
    };
    getKey: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    "X-RateLimit-Limit": components["headers"]["X-RateLimit-Limit"];
                    "X-RateLimit-Remaining": components["headers"]["X-RateLimit-Remaining"];
                    "X-RateLimit-Reset": components["headers"]["X-RateLimit-Reset"];
                    ETag: components["headers"]["ETag"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["KeyResponse"];
                };
            };
            304: components["responses"]["NotModified"];
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            406: components["responses"]["NotAcceptable"];
            429: components["responses"]["TooManyRequests"];
            503: components["responses"]["Unavailable"];
            default: components["responses"]["OtherError"];
        };
    };
    getHealth: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    ETag: components["headers"]["ETag"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["HealthResponse"];
                };
            };
            304: components["responses"]["NotModified"];
            400: components["responses"]["BadRequest"];
            503: components["responses"]["Unavailable"];
            default: components["responses"]["OtherError"];
        };
    };
}
